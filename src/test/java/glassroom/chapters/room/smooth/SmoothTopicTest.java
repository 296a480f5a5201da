package glassroom.chapters.room.smooth;

import static glassroom.chapters.room.smooth.SmoothTopic.TOPIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glassroom.algo.room.StringPulling;
import glassroom.chapters.room.Asking;
import glassroom.contract.StrictSurface;
import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Reply;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.paint.Layout;
import glassroom.text.BadInput;
import glassroom.text.Language;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmoothTopicTest {
    private static final String GRAZE = "grid=........./....#..../....#..../....#.... from=0,1 to=8,1";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "grid=......../......../......../........ from=0,0 to=7,3 | 16,16/240,112 | 243.70474",
                "grid=..../###./###./###. from=0,0 to=3,3 radius=12 | 16,16/112,16/112,112 | 192",
                "grid=.../### from=0,0 to=2,0 radius=16 | 16,16/48,16/80,16 | 64",
                "grid=.../### from=0,0 to=2,0 radius=15.9 | 16,16/80,16 | 64",
                "grid=.. from=1,0 to=1,0 | 48,16 | 0",
                "grid=.#. from=0,0 to=2,0 | '' | 0",
                "grid=.../... waypoints=10,10/40,50/70,10 | 10,10/70,10 | 60"
            })
    void pullsTheString(String typed, String points, double length) {
        Values result = TOPIC.result(setup(typed), Probe.SILENT);

        assertThat(result.asMap().get("points")).isEqualTo(new PointsType().parse(points));
        assertThat(result.number("length")).isCloseTo(length, within(1e-5));
    }

    @Property(seed = "1", tries = 500)
    void agreesWithTheRuleTriedOnEveryWall(@ForAll long seed) {
        SmoothInput input = new SmoothJudge().randomCase(new Dice(seed).roll());
        // No gap is exactly this wide.
        double radius = input.radius() + 0.001;
        List<Vec> path = input.path();
        List<Vec> kept = new ArrayList<>();
        for (int i = 0; i < path.size(); i++) {
            if (i == 0
                    || i == path.size() - 1
                    || leastGap(input, kept.get(kept.size() - 1), path.get(i + 1)) <= radius) {
                kept.add(path.get(i));
            }
        }

        assertThat(StringPulling.smooth(path, radius, input.walls(), input.cellSize(), Probe.SILENT))
                .isEqualTo(kept);
        assertThat(SmoothInput.length(kept)).isLessThanOrEqualTo(SmoothInput.length(path) + 1e-9);
    }

    @Property(seed = "1", tries = 200)
    void everyStepThatIsMadeAgainIsTheOneThatRan(@ForAll long seed, @ForAll boolean thin) {
        Setup setup =
                new SmoothJudge().randomCase(new Dice(seed).roll()).toSetup().with(SmoothSettings.THIN_RAY, thin);
        List<Step> steps = new ArrayList<>();
        TOPIC.result(setup, Probe.reporting(setup.pitfalls(), steps::add));
        Run run = TOPIC.run(setup);

        assertThat(IntStream.range(0, run.size()).mapToObj(run::step)).containsExactlyElementsOf(steps);
    }

    @Test
    void aBodyTooWideForThePathsOwnStepsIsNoted() {
        String corridor = "grid=.../### from=0,0 to=2,0 radius=";
        assertThat(Language.EN.say(TOPIC.run(setup(corridor + 20)).summary()))
                .endsWith("even on the step from (16, 16) to (48, 16).");
        assertThat(Language.EN.say(TOPIC.run(setup(corridor + 12)).summary())).doesNotContain("too wide");
    }

    @Test
    void theBandStaysOnceTheVerdictIsGiven() {
        Asking asking = Asking.first(TOPIC, GRAZE, Level.READ);
        Picture answered = asking.question().revealing().apply(asking.picture());
        Picture asked = asking.question().hiding().apply(asking.picture());
        assertThat(Asking.paint(answered).texts())
                .isEqualTo(Asking.paint(asked).texts())
                .isNotEqualTo(Asking.paint(asking.picture()).texts());
    }

    @Test
    void aThinRayCutsACornerAndTheEndingShowsTheSnag() {
        Run run = TOPIC.run(setup(GRAZE).with(SmoothSettings.THIN_RAY, true));

        assertThat(Language.EN.say(run.summary())).endsWith("so a body of radius 12.0 px snags.");
        assertThat(Asking.paint(run.picture(run.size() - 1).apply(1)).texts())
                .extracting(Layout.PaintedText::text)
                .contains("the body snags", "Right path");
    }

    @Test
    @Timeout(60)
    void aPathOfTwoMillionWaypointsIsPulledSteppedAndDrawn() {
        Grid snake = Grid.of(2048, 2047, (x, y) -> y % 2 == 0 || x == (y % 4 == 1 ? 2047 : 0) ? Grid.FLOOR : Grid.WALL);
        Run run = TOPIC.run(TOPIC.complete(TOPIC.read("from=0,0 to=0,2046").with(SmoothSettings.GRID, snake)));

        assertThat(Language.EN.say(run.summary()).replace(",", "")).startsWith("2048 of 2098175 waypoints");
        StrictSurface.check(run.picture(run.size() / 2).apply(1));
        StrictSurface.check(run.picture(run.size() - 1).apply(1));
    }

    @Test
    void aGivenPathLastsUntilAnEndOrAWallChanges() {
        Setup given = setup("grid=.../... waypoints=10,10/40,50/70,10");

        assertThat(edited(given, new Gesture.Drag("radius", new Vec(10, 5))))
                .returns(true, SmoothInput::isGiven)
                .returns(5.0, SmoothInput::radius);
        assertThat(edited(given, new Gesture.Drag("to", new Vec(900, 900))))
                .returns(false, SmoothInput::isGiven)
                .returns(new Cell(2, 1), SmoothInput::to);
        assertThat(edited(given, new Gesture.Press("wall", new Vec(40, 10), false))
                        .isGiven())
                .isFalse();
    }

    @Test
    void badInputIsRefusedWithItsRemedy() {
        assertThatThrownBy(() -> setup("radius=129"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("at most 128");
        assertThatThrownBy(() -> setup("grid=.. to=2,0"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("outside");
    }

    @Test
    void theLengthIsAskedWithoutShowingIt() {
        Asking asking = Asking.first(TOPIC, TOPIC.examples().get(0).assignments(), Level.WORK_OUT);

        assertThat(asking.answer()).isEqualTo("244");
        assertThat(Language.EN.say(asking.question().explanation())).startsWith("By Pythagoras, 7²");
        assertThat(asking.painted()).contains("7 cells", "3 cells").noneMatch(text -> text.contains("24"));
        assertThat(asking.judge(new Reply.Typed(264))).startsWith("That is A*'s way");
    }

    @Test
    void theVerdictIsAskedWithoutItsGap() {
        Asking asking = Asking.all(TOPIC, setup(GRAZE), Level.READ)
                .filter(asked -> asked.answer().endsWith("Kept"))
                .findFirst()
                .orElseThrow();

        assertThat(asking.painted()).noneMatch(text -> text.contains("px"));
    }

    @Test
    void aWallMustMissTheLineButNotTheBody() {
        Asking asking = Asking.first(TOPIC, TOPIC.examples().get(0).assignments(), Level.REASON);

        assertThat(asking.judge(new Reply.Placed(new Vec(16, 48)))).isEqualTo("right");
        assertThat(asking.judge(new Reply.Placed(new Vec(48, 16)))).startsWith("The line itself");
        assertThat(asking.judge(new Reply.Placed(new Vec(16, 112)))).startsWith("The body passes");
    }

    private static SmoothInput edited(Setup setup, Gesture gesture) {
        return TOPIC.input(TOPIC.complete(TOPIC.edit(setup, gesture)));
    }

    private static Setup setup(String typed) {
        return TOPIC.complete(TOPIC.read(typed));
    }

    /** By the JDK's geometry, which shares no code with ours. */
    private static double leastGap(SmoothInput input, Vec from, Vec to) {
        Line2D line = new Line2D.Double(from.x(), from.y(), to.x(), to.y());
        double size = input.cellSize();
        double least = Double.MAX_VALUE;
        for (int x = 0; x < input.walls().width(); x++) {
            for (int y = 0; y < input.walls().height(); y++) {
                Box box = new Cell(x, y).box(size);
                if (!input.walls().isWall(x, y)) {
                    continue;
                } else if (line.intersects(new Rectangle2D.Double(box.x(), box.y(), size, size))) {
                    return 0;
                }
                least = Math.min(least, Math.min(from.distanceTo(box.nearest(from)), to.distanceTo(box.nearest(to))));
                for (int corner = 0; corner < 4; corner++) {
                    Vec at = new Cell(x + corner % 2, y + corner / 2).corner(size);
                    least = Math.min(least, line.ptSegDist(at.x(), at.y()));
                }
            }
        }
        return least;
    }
}
