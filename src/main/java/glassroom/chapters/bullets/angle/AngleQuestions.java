package glassroom.chapters.bullets.angle;

import glassroom.algo.bullets.AngleLaunch.Label;
import glassroom.algo.bullets.LaunchedShot;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.math.Angles;
import glassroom.math.Trig;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.text.Rounding;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The radians, the shadows' signs, the velocity, and the other point that has the same shadow. */
record AngleQuestions(Moment<AngleInput, LaunchedShot> moment) {
    private static final Topic<?, ?> ANGLE = AngleTopic.TOPIC;
    private static final double PITCH = 0.05;

    /** Shadows that differ by less look alike. */
    private static final double SLACK = 0.07;

    List<Question> all() {
        LaunchedShot launch = moment.output();
        if (moment.ghost().isPresent() || Math.abs(degrees()) > 720) {
            return List.of();
        } else if (moment.isAt(Label.START)) {
            return degrees() == 0 ? List.of() : List.of(radians());
        } else if (moment.isAt(Label.RADIANS)) {
            return Math.min(Math.abs(launch.cos()), Math.abs(launch.sin())) < SLACK ? List.of() : List.of(signs());
        } else if (moment.isAt(Label.SIN)) {
            return List.of(velocity());
        }
        return moment.isAt(Label.SCALE) ? List.of(twin()) : List.of();
    }

    private Question radians() {
        double radians = moment.output().radians();
        Text sameWay = ANGLE.text("ask.radians.turn", degrees() < 0);
        return new Question(
                Level.WORK_OUT,
                ANGLE.text("ask.radians", AngleSum.degrees(degrees())),
                NumberEntry.rounded(radians, 2, ANGLE.text("ask.radians.hint"))
                        .slip(degrees(), ANGLE.text("ask.radians.same"))
                        .slip(degrees() / 180, ANGLE.text("ask.radians.noPi"))
                        .slip(radians / 2, ANGLE.text("ask.radians.whole"))
                        .slip(Angles.toDegrees(degrees()), ANGLE.text("ask.radians.inverse"))
                        .slip(radians - Math.copySign(2 * Trig.PI, radians), sameWay)
                        .slip(Angles.toRadians(Rounding.heading(degrees(), 1)), sameWay),
                ANGLE.text("ask.radians.why", Figures.of(degrees()), radians));
    }

    private Question signs() {
        boolean right = moment.output().cos() > 0;
        boolean down = moment.output().sin() > 0;
        List<Choice.Option> options = new ArrayList<>();
        for (boolean cos : List.of(true, false)) {
            for (boolean sin : List.of(true, false)) {
                options.add(Choice.Option.of(
                        Text.formula("cos {0?>|<} 0, sin {1?>|<} 0", cos, sin),
                        cos == right && sin == down,
                        ANGLE.text(cos == right ? "ask.signs.sin" : "ask.signs.cos")));
            }
        }
        return new Question(
                Level.READ,
                ANGLE.text("ask.signs"),
                new Choice(List.copyOf(options)),
                ANGLE.text("ask.signs.why", right, down));
    }

    private Question velocity() {
        double speed = Figures.shown(moment.input().speed());
        double cos = Rounding.shown(moment.output().cos(), 2);
        return new Question(
                Level.WORK_OUT,
                ANGLE.text("ask.velocity", Figures.of(speed)),
                NumberEntry.rounded(speed * cos, 1, ANGLE.text("ask.velocity.hint"))
                        .slip(speed * moment.output().sin(), ANGLE.text("ask.velocity.sin"))
                        .slip(-speed * cos, ANGLE.text("ask.velocity.sign"))
                        .slip(cos, ANGLE.text("ask.velocity.unit")),
                ANGLE.text("ask.velocity.why", Figures.of(speed), cos, Figures.result(speed * cos, speed * cos)));
    }

    /** It asks about the shorter shadow, whose other point is at least a quarter turn away. */
    private Question twin() {
        boolean ofCos =
                Math.abs(moment.output().cos()) <= Math.abs(moment.output().sin());
        double twin = ofCos ? -degrees() : 180 - degrees();
        Placement placement = new Placement(
                Vec.polar(degrees(), 1),
                PITCH,
                Vec.polar(twin, 1),
                place -> twinHint(place.heading(), ofCos),
                (sketch, place) -> sketch.arrow(
                        Vec.ZERO,
                        Vec.polar(place.heading(), 1),
                        Style.line(Role.SECONDARY).dashed()));
        Picture circle = Picture.of(new AngleDiagram(moment, 1).circle());
        return new Question(
                        Level.REASON,
                        ANGLE.text("ask.twin", ofCos),
                        placement,
                        ANGLE.text("ask.twin.why", ofCos, Figures.heading(twin)))
                .on(circle, circle);
    }

    /** The taught code itself judges the answer. */
    private Optional<Text> twinHint(double placed, boolean ofCos) {
        LaunchedShot there = moment.calls().answer(AngleTopic.TOPIC, new AngleInput(placed, 1));
        LaunchedShot here = moment.output();
        if (Math.abs(ofCos ? there.cos() - here.cos() : there.sin() - here.sin()) > SLACK) {
            return Optional.of(ANGLE.text("ask.twin.hint", ofCos));
        }
        return Math.abs(Angles.wrap(placed - degrees())) < 45
                ? Optional.of(ANGLE.text("ask.twin.same"))
                : Optional.empty();
    }

    private double degrees() {
        return moment.input().degrees();
    }
}
