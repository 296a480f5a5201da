package glassroom.chapters.bullets.bounce;

import glassroom.algo.bullets.Bounce.Label;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.math.Box;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.text.Rounding;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/** The dot product's sign and size, the new velocity, and the wall that sends a bullet a given way. */
record BounceQuestions(Moment<BounceInput, Vec> moment) {
    private static final Topic<?, ?> BOUNCE = BounceTopic.TOPIC;

    /** The normal lies along an axis or a 3-4-5 triangle, so every sum comes out in halves. */
    static BounceInput problem(SeededRandom random) {
        boolean slanted = random.nextBoolean();
        Vec level = slanted ? new Vec(3, 4) : new Vec(0, 1 + random.nextInt(2));
        Vec normal = level.rotated(90 * random.nextInt(4)).snapped(1);
        int speed = slanted ? 5 * random.nextInt(1, 3) : 2 * random.nextInt(1, 4);
        int slide = slanted ? 5 * random.nextInt(1, 3) : random.nextInt(3, 7);
        int pick = random.nextInt(7);
        double dot = pick < 4 ? -speed : pick == 4 ? 0 : speed;
        Vec n = normal.normalized();
        Vec velocity = n.times(dot).plus(n.perpendicular().times(random.nextBoolean() ? slide : -slide));
        return new BounceInput(velocity.snapped(1), normal, random.nextBoolean() ? 1 : 0.5);
    }

    List<Question> all() {
        BounceInput input = moment.input();
        if (moment.ghost().isPresent()
                || input.normal().isZero()
                || input.velocity().isZero()) {
            return List.of();
        } else if (moment.isAt(Label.UNIT)) {
            return List.of(sign(), dot());
        } else if (moment.isAt(Label.SLIDE)) {
            return after().stream().toList();
        }
        return moment.isLast()
                ? new BankShot(input.velocity(), moment.calls())
                        .question().stream().toList()
                : List.of();
    }

    private Question sign() {
        double dot = moment.next().values().number("dot");
        // A bullet along a slanting wall misses 0 by rounding alone.
        double sign = Math.abs(dot) < 1e-9 ? 0 : dot;
        Choice choice = new Choice(List.of(
                Choice.Option.of(BOUNCE.text("answer.negative"), sign < 0, BOUNCE.text("ask.sign.negative")),
                Choice.Option.of(BOUNCE.text("answer.zero"), sign == 0, BOUNCE.text("ask.sign.zero")),
                Choice.Option.of(BOUNCE.text("answer.positive"), sign > 0, BOUNCE.text("ask.sign.positive"))));
        return new Question(
                Level.READ, BOUNCE.text("ask.sign"), choice, BOUNCE.text("ask.sign.why", sign < 0, sign > 0));
    }

    private Question dot() {
        Vec velocity = moment.input().velocity();
        Vec n = moment.step().values().get("n", Vec.class);
        double dot = velocity.dot(n);
        // A learner works from rounded figures, which a fast bullet makes much of.
        double fromShown = Figures.shown(velocity.x()) * Rounding.shown(n.x(), 2)
                + Figures.shown(velocity.y()) * Rounding.shown(n.y(), 2);
        NumberEntry entry = new NumberEntry(
                        dot, 1, 0.1 + Math.abs(fromShown - dot), false, List.of(), BOUNCE.text("ask.dot.hint"))
                .slip(-dot, BOUNCE.text("ask.dot.sign"))
                .slip(velocity.dot(moment.input().normal()), BOUNCE.text("ask.dot.raw"))
                .slip(velocity.x() * n.y() + velocity.y() * n.x(), BOUNCE.text("ask.dot.crossed"));
        return new Question(
                Level.WORK_OUT, BOUNCE.text("ask.dot"), entry, BOUNCE.text("ask.dot.why", Figures.dotSum(velocity, n)));
    }

    /** Empty if the answer is out of view, or the arrows are too short to place one among them. */
    private Optional<Question> after() {
        Box view = BounceSettings.FRAMING.view(moment.setup());
        double pitch = BounceSettings.pitch(view);
        Vec right = moment.output();
        Vec start = right.length() > pitch
                ? Vec.ZERO
                : moment.input().velocity().times(-1).snapped(pitch);
        if (!view.contains(right) || start.distanceTo(right) <= pitch) {
            return Optional.empty();
        }
        Vec slide = moment.step().values().get("slide", Vec.class);
        Placement placement =
                new Placement(start, pitch, right, place -> hint(place, 0.75 * pitch), (sketch, place) -> {
                    sketch.arrow(Vec.ZERO, place, Style.line(Role.RESULT).width(3));
                    sketch.label(place, Marks.toward(moment.input().normal()), Figures.of(place), Role.RESULT);
                });
        double restitution = moment.input().restitution();
        Text why = BOUNCE.text(
                "ask.after.why",
                -restitution,
                BounceCard.plus(slide, moment.next().values().get("back", Vec.class)));
        return Optional.of(new Question(Level.WORK_OUT, BOUNCE.text("ask.after", restitution), placement, why)
                .revealing(told -> Picture.of(told.panels().get(0))));
    }

    private Optional<Text> hint(Vec place, double tolerance) {
        Vec miss = place.minus(moment.output());
        Vec n = moment.input().normal().normalized();
        if (miss.length() <= tolerance) {
            return Optional.empty();
        } else if (Math.abs(miss.cross(n)) > tolerance) {
            return Optional.of(BOUNCE.text("ask.after.slide"));
        }
        return Optional.of(BOUNCE.text(place.dot(n) < -tolerance ? "ask.after.in" : "ask.after.height"));
    }
}
