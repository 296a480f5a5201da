package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.FloorSensor;
import glassroom.algo.gaps.JumpTimers;
import glassroom.algo.gaps.JumpTuning;
import glassroom.chapters.gaps.physics.Body;
import glassroom.chapters.gaps.physics.TileCollisions;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.RightPlaces;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Rounding;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Asks for a place for the ray from which the body clears the gap. The taught code, run on, is the judge.
 *
 * @param input the body at the start of its run-up
 */
record RayPlacing(GapInput input, FloorGap gap, GapDecider decider) {
    private static final int PITCH = 4;
    private static final int RUN_UP_PX = 64;
    private static final int NEAREST_OFFSET = -16;

    /** There is one only if the offset alone makes the difference between clearing the gap and falling short. */
    static Optional<Question> question(GapInput input, GapDecider decider) {
        Body body = input.body();
        if (input.tuning().interval() > 0 || input.tuning().delay() > 0 || input.direction() != body.direction()) {
            return Optional.empty();
        }
        return FloorGap.ahead(body, input.level()).flatMap(gap -> {
            Body back = body.at(new Vec(
                    gap.near().x() - body.direction() * RUN_UP_PX,
                    body.position().y()));
            boolean hasRunUp = !TileCollisions.blocks(input.level(), back.box())
                    && FloorGap.ahead(back, input.level()).equals(Optional.of(gap));
            return hasRunUp && gap.near().y() == gap.far().y()
                    ? new RayPlacing(input.later(back, input.level(), JumpTimers.IDLE), gap, decider).question()
                    : Optional.empty();
        });
    }

    private Optional<Question> question() {
        List<Integer> clearing = IntStream.iterate(
                        NEAREST_OFFSET, offset -> offset < RUN_UP_PX, offset -> offset + PITCH)
                .dropWhile(offset -> ending(offset) != ForecastEnding.CLEARS)
                .takeWhile(offset -> ending(offset) == ForecastEnding.CLEARS)
                .boxed()
                .toList();
        int start = RUN_UP_PX - PITCH;
        if (clearing.isEmpty() || !isEarly(ending(start))) {
            return Optional.empty();
        }
        int least = clearing.get(0);
        int most = clearing.get(clearing.size() - 1);
        Placement placement =
                new Placement(place(start), PITCH, place(clearing.get(clearing.size() / 2)), this::hint, this::marker);
        GapScene answered = scene();
        answered.sketch()
                .rect(Box.holding(place(least), place(most).plus(0, length())).grown(1), RightPlaces.SHADE);
        GapScene asked = scene();
        ray(asked.sketch(), place(start), Role.MUTED);
        asked.sketch()
                .label(
                        place(start).plus(0, length() / 2),
                        new Vec(4.0 * input.direction(), 0),
                        Text.of("gap.label.early"),
                        Role.INK);
        double reach = Rounding.shown(input.jump().reach(), 0);
        double foot = Rounding.shown(input.body().box().width() / 2, 0);
        return Optional.of(new Question(
                        Level.REASON,
                        Text.of("gap.ask.place", reach),
                        placement,
                        Text.of("gap.ask.place.why", least, most, reach, foot, gap.width(), reach + foot - gap.width()))
                .on(picture(asked), RightPlaces.keyed(picture(answered))));
    }

    private Optional<Text> hint(Vec place) {
        ForecastEnding ending = ending((place.x() - centre().x()) * input.direction());
        return ending == ForecastEnding.CLEARS
                ? Optional.empty()
                : Optional.of(Text.of(isEarly(ending) ? "gap.ask.place.early" : "gap.ask.place.late"));
    }

    private static boolean isEarly(ForecastEnding ending) {
        return ending == ForecastEnding.SHORT || ending == ForecastEnding.BRINK || ending == ForecastEnding.HOPS;
    }

    private ForecastEnding ending(double offset) {
        JumpTuning old = input.tuning();
        FloorSensor sensor = old.sensor();
        FloorSensor moved = new FloorSensor(
                new Vec(offset, sensor.offset().y()), sensor.scalesWithBody(), sensor.length(), sensor.mask());
        GapInput tried = input.with(new JumpTuning(
                moved, old.interval(), old.cooldown(), old.delay(), old.jumpSpeed(), old.fallLimit(), old.dryRun()));
        return Forecast.of(tried, decider.decide(tried), decider).ending();
    }

    /** Only the handle's x counts. The ray hangs from an arm, to show that it goes along with the body. */
    private void marker(Sketch sketch, Vec place) {
        ray(sketch, place, Role.INK);
    }

    private void ray(Sketch sketch, Vec place, Role role) {
        Vec from = new Vec(place.x(), place(0).y());
        sketch.line(centre(), from, Style.line(role).width(1.5).dashed());
        sketch.line(from, from.plus(0, length()), Style.line(role).width(2.5));
    }

    private GapScene scene() {
        GapScene scene = new GapScene(input);
        scene.under(gap.near(), gap.far(), Text.of("gap.label.gap", gap.width()));
        Box body = input.body().box();
        scene.over(
                new Vec(body.x(), body.bottom()),
                new Vec(body.right(), body.bottom()),
                body.y() - 5,
                Text.of("gap.label.body", body.width()));
        scene.sketch().dot(centre(), 4, Style.solid(Role.INK));
        return scene;
    }

    private Picture picture(GapScene scene) {
        Box course = Box.holding(centre().plus(0, -16), place(0), gap.far().plus(0, 32));
        return Picture.of(scene.panel(course.grown(28)));
    }

    private Vec place(double offset) {
        return centre().plus(
                        offset * input.direction(),
                        input.tuning().sensor().offset().y());
    }

    private Vec centre() {
        return input.body().position();
    }

    private double length() {
        return input.tuning().sensor().length();
    }
}
