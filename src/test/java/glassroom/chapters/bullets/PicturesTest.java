package glassroom.chapters.bullets;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.bullets.aim.AimTopic;
import glassroom.chapters.bullets.game.BulletsGame;
import glassroom.chapters.bullets.game.BulletsSettings;
import glassroom.chapters.bullets.hit.HitTopic;
import glassroom.chapters.bullets.laser.LaserTopic;
import glassroom.lesson.Game;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Picture;
import glassroom.picture.Shape;
import glassroom.playback.recording.Frame;
import glassroom.text.Language;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the chapter's pictures say, and what they leave out. */
class PicturesTest {
    @Test
    void hitOpensOnAStillBulletWithFiveLabels() {
        Topic<?, ?> topic = HitTopic.TOPIC;

        assertThat(labels(last(topic.run(topic.examples().get(0).setup(topic)))))
                .containsExactlyInAnyOrder("Bullet", "Ship", "dx = 24", "dy = -18", "Hit");
    }

    @Test
    void aMissedShipTouchesNoShapeOfTheLaser() {
        Picture picture = last(LaserTopic.TOPIC.run(Setup.DEFAULTS));

        assertThat(labels(picture)).contains("Ship: missed");
        assertThat(shapes(picture, Shape.Polyline.class).filter(Shape.Polyline::closed))
                .hasSize(1);
    }

    @Test
    void aMissByAHairDoesNotLookEqual() {
        Topic<?, ?> topic = LaserTopic.TOPIC;

        assertThat(Language.EN.say(
                        topic.run(topic.read("angle=0 player=0,26.02")).summary()))
                .startsWith("A miss")
                .contains("14.020");
    }

    @Test
    void theShipFollowsADragWhileTheLaserLiesLevel() {
        Topic<?, ?> topic = LaserTopic.TOPIC;
        int frame = 4;
        Handle ship = topic.run(Setup.DEFAULTS)
                .picture(frame)
                .apply(1)
                .panels()
                .get(0)
                .handles()
                .get(0);

        Setup moved = topic.edit(Setup.DEFAULTS, new Gesture.Drag(ship.id(), new Vec(-20, 30)));

        assertThat(topic.run(moved).step(frame).values().get("local", Vec.class).distanceTo(new Vec(-20, 30)))
                .isLessThan(0.5);
    }

    @Test
    void aimWritesAHeadingOneWay() {
        Topic<?, ?> topic = AimTopic.TOPIC;
        Run run = topic.run(topic.read("to=80,-60"));

        assertThat(labels(last(run))).contains("323.1°");
        assertThat(Stream.of(
                                run.summary(),
                                topic.narrate(run.step(1)),
                                topic.narrate(run.step(3)),
                                topic.narrate(run.step(4)))
                        .map(Language.EN::say))
                .allSatisfy(said -> assertThat(said).contains("323.1°").doesNotContain("36.9"));
    }

    @Test
    void theEndOfAFightIsToldAboveTheField() {
        Game<?> game = BulletsGame.GAME;
        Frame<?> frame = Frame.first(game, game.read("wave=aimed lives=1 startScreen=false"));
        while (frame.tick() < 300) {
            frame = frame.next(event -> {});
        }
        Picture picture = frame.picture(frame.setup());

        assertThat(picture.panels().get(0).handles()).extracting(Handle::id).containsExactly("again");
        assertThat(shapes(picture, Shape.Lettering.class))
                .isNotEmpty()
                .noneMatch(words -> words.box().overlaps(BulletsSettings.FIELD));
    }

    private static Picture last(Run run) {
        return run.picture(run.size() - 1).apply(1);
    }

    private static List<String> labels(Picture picture) {
        return shapes(picture, Shape.Label.class)
                .map(label -> Language.EN.say(label.text()))
                .toList();
    }

    private static <T> Stream<T> shapes(Picture picture, Class<T> kind) {
        return picture.panels().get(0).shapes().stream()
                .filter(kind::isInstance)
                .map(kind::cast);
    }
}
