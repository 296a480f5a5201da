package glassroom.chapters.bullets.bounce;

import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Calls;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Framing;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.LabelSide;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.Optional;

/** The question "turn the wall so that the bullet flies to the target", which the taught code judges. */
record BankShot(Vec velocity, Calls calls) {
    private static final Topic<?, ?> BOUNCE = BounceTopic.TOPIC;

    /** How far from the target's direction the bullet may leave, in degrees. */
    private static final double TOLERANCE = 10;

    /** Empty for a bullet that is too slow to draw. */
    Optional<Question> question() {
        double speed = velocity.length();
        if (speed < 0.5) {
            return Optional.empty();
        }
        Box view = Box.holding(Vec.ZERO, velocity.times(-1), target()).grown(0.45 * speed);
        double pitch = Framing.nudge(view) / 2;
        Vec right = target().minus(velocity).normalized().times(0.6 * speed).snapped(pitch);
        Placement placement =
                new Placement(velocity.times(-0.6).snapped(pitch), pitch, right, this::hint, (sketch, normal) -> {
                    new BounceFigures(sketch, view).wall(normal);
                    sketch.arrow(Vec.ZERO, normal, Style.line(Role.PRIMARY).width(3));
                });
        double between = 180 - Math.abs(turn());
        Text why = BOUNCE.text("ask.bank.why", Figures.of(between), Figures.of(between / 2));
        Sketch answered = scene(view);
        answered.arrow(Vec.ZERO, target(), Style.line(Role.RESULT).width(3));
        return Optional.of(new Question(Level.REASON, BOUNCE.text("ask.bank"), placement, why)
                .on(Picture.of(scene(view).panel(view)), Picture.of(answered.panel(view))));
    }

    /** By how many degrees the bullet must turn. It varies with the velocity, so that no one answer serves. */
    private double turn() {
        return (velocity.x() > velocity.y() ? -1 : 1) * (velocity.x() * velocity.y() > 0 ? 90 : 60);
    }

    private Vec target() {
        return velocity.rotated(turn());
    }

    private Sketch scene(Box view) {
        Sketch sketch = new Sketch();
        new BounceFigures(sketch, view).arrival(velocity, velocity.times(-1));
        double radius = velocity.length() * Angles.sin(TOLERANCE);
        sketch.circle(target(), radius, Style.tint(Role.GOOD, 0.25).outlined(Role.GOOD));
        sketch.label(target(), new LabelSide(target().heading(), radius), BOUNCE.text("label.target"), Role.GOOD);
        return sketch;
    }

    private Optional<Text> hint(Vec normal) {
        BounceInput input = new BounceInput(velocity, normal, 1);
        Vec after = calls.answer(BounceTopic.TOPIC, input);
        if (!input.isChangedBy(after)) {
            return Optional.of(BOUNCE.text("ask.bank.through"));
        }
        return Math.abs(Angles.wrap(after.heading() - target().heading())) <= TOLERANCE
                ? Optional.empty()
                : Optional.of(BOUNCE.text("ask.bank.wide"));
    }
}
