package glassroom.chapters.gaps.slide;

import static glassroom.chapters.gaps.slide.SlidePixels.px;

import glassroom.algo.gaps.BoxSlide.Label;
import glassroom.algo.gaps.SlideResult;
import glassroom.lesson.Moment;
import glassroom.lesson.check.Differences;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.text.Rounding;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Which axis stops, when, how much is left to slide, and what other move would stop other axes. */
record SlideQuestions(Moment<SlideInput, SlideResult> moment) {
    private static final double PITCH = 8;

    List<Question> all() {
        // The prompts hold only with no pitfall, and only for arrows of their true length.
        if (moment.ghost().isPresent() || moment.setup().get(SlideSettings.MAGNIFY) > 1) {
            return List.of();
        } else if (moment.isLast()) {
            return aim().stream().toList();
        }
        List<SlideLeg> legs = SlideLeg.of(input().at(), moment.steps());
        if (legs.isEmpty() || moment.reached(Label.SLIDE)) {
            return List.of();
        }
        SlideLeg leg = legs.get(0);
        if (moment.isAt(Label.START)) {
            return List.of(axis(leg));
        } else if (moment.isAt(Label.SWEEP) && leg.gap() >= 1) {
            return List.of(time(leg));
        }
        // The share must be exact as the prompt shows it.
        boolean isPlain = Differences.near(Rounding.shown(leg.time(), 2), leg.time());
        return moment.isAt(Label.STOP) && isPlain && leg.along() >= 1 ? List.of(rest(leg)) : List.of();
    }

    private Question axis(SlideLeg leg) {
        return new Question(
                        Level.READ,
                        Text.of("slide.ask.axis"),
                        Choice.either(
                                Text.of("slide.ask.axis.x"),
                                Text.of("slide.ask.axis.y"),
                                leg.sideways(),
                                Text.of("slide.ask.axis.hint")),
                        Text.of("slide.ask.axis.why", leg.surface(), leg.sideways()))
                .on(
                        picture(input().at(), scene -> {}),
                        picture(leg.to(), scene -> scene.path(List.of(leg.from(), leg.to()))));
    }

    private Question time(SlideLeg leg) {
        NumberEntry entry = NumberEntry.rounded(leg.time(), 2, Text.of("slide.ask.time.hint"))
                .slip(1 / leg.time(), Text.of("slide.ask.time.inverse"))
                .slip(1 - leg.time(), Text.of("slide.ask.time.rest"))
                .slip(leg.gap() / leg.move().length(), Text.of("slide.ask.time.axis"));
        return new Question(
                        Level.WORK_OUT,
                        Text.of("slide.ask.time", leg.surface(), px(leg.gap()), px(leg.move())),
                        entry,
                        Text.of("slide.ask.time.why", leg.sideways(), leg.timeSum()))
                .on(picture(input().at(), scene -> scene.gap(leg)), picture(leg.to(), scene -> scene.gap(leg)));
    }

    private Question rest(SlideLeg leg) {
        NumberEntry entry = NumberEntry.rounded(leg.rest(), 1, Text.of("slide.ask.rest.hint"))
                .slip(leg.along() * leg.time(), Text.of("slide.ask.rest.done"))
                .slip(leg.along(), Text.of("slide.ask.rest.whole"))
                .slip(leg.into() - leg.gap(), Text.of("slide.ask.rest.axis"))
                .slip(-leg.rest(), Text.of("slide.ask.rest.sign"));
        return new Question(
                        Level.WORK_OUT,
                        Text.of("slide.ask.rest", px(leg.move()), leg.surface(), leg.time()),
                        entry,
                        Text.of("slide.ask.rest.why", leg.sideways(), leg.distanceSum()))
                .on(
                        picture(leg.to(), scene -> {}),
                        picture(
                                moment.output().position(),
                                scene -> scene.path(List.of(
                                        leg.from(), leg.to(), moment.output().position()))));
    }

    /** Asks for a move that stops both axes or, if this one does, only x. There may be none in view. */
    private Optional<Question> aim() {
        boolean both = !(moment.output().stoppedX() && moment.output().stoppedY());
        SlideScene scene = new SlideScene(moment.setup(), input());
        scene.body(input().at());
        Picture picture = Picture.of(scene.panel());
        BoxMover mover = BoxMover.of(moment.calls());
        Function<Vec, SlideResult> tried = tip -> mover.slide(input().moving(tip.minus(input().at())));
        Function<Vec, Optional<Text>> hints = tried.andThen(result -> result.stoppedX() && result.stoppedY() == both
                ? Optional.empty()
                : Optional.of(Text.of("slide.ask.aim.hint", SlideTopic.stops(result))));

        Box stage = SlideSettings.stage(moment.setup());
        List<Vec> right = new ArrayList<>();
        for (double y = stage.y() + PITCH; y < stage.bottom(); y += 2 * PITCH) {
            for (double x = stage.x() + PITCH; x < stage.right(); x += 2 * PITCH) {
                Vec tip = new Vec(x, y).snapped(PITCH);
                if (hints.apply(tip).isEmpty()) {
                    right.add(tip);
                }
            }
        }
        if (right.isEmpty()) {
            return Optional.empty();
        }
        Placement placement = new Placement(scene.tip(), PITCH, right.get(right.size() / 2), hints, (sketch, tip) -> {
            sketch.rect(input().boxAt(tip), Style.line(Role.RESULT).width(1).dashed());
            Marks.arrowToKnob(sketch, input().at(), tip, Style.line(Role.RESULT).width(2));
        });
        return Optional.of(new Question(
                        Level.REASON,
                        Text.of("slide.ask.aim", both, input().at()),
                        placement,
                        Text.of("slide.ask.aim.why", both))
                .on(picture, picture)
                .shadingRightPlaces());
    }

    private Picture picture(Vec centre, Consumer<SlideScene> more) {
        SlideScene scene = new SlideScene(moment.setup(), input());
        scene.trace(input().at());
        scene.body(centre);
        scene.move();
        more.accept(scene);
        return Picture.of(scene.panel());
    }

    private SlideInput input() {
        return moment.input();
    }
}
