package glassroom.chapters.bullets.laser;

import glassroom.algo.bullets.BeamContact;
import glassroom.algo.bullets.LaserHit.Label;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.chapters.bullets.diagram.Reversal;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Question;
import glassroom.math.Box;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.text.Names;
import glassroom.text.Rounding;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which part is nearest, the projection and the distance, and what a move of the ship would change. */
record LaserQuestions(Moment<LaserInput, BeamContact> moment) {
    private static final Topic<?, ?> LASER = LaserTopic.TOPIC;
    private static final int SLIDE = 10;

    /** The part of the laser that is nearest to a point. */
    private enum Part {
        SIDE,
        END,
        CORNER,
        INSIDE;

        static Part of(Vec gap) {
            if (gap.x() == 0) {
                return gap.y() == 0 ? INSIDE : SIDE;
            }
            return gap.y() == 0 ? END : CORNER;
        }
    }

    /** The axis is that of a 3-4-5 triangle and the lengths are multiples of 5, so every sum comes out whole. */
    static LaserInput problem(SeededRandom random) {
        double angle = (random.nextBoolean() ? new Vec(4, 3) : new Vec(3, 4))
                .rotated(90 * random.nextInt(4))
                .heading();
        Beam beam = new Beam(Vec.ZERO, angle, 60 + 20 * random.nextInt(2), 20 + 10 * random.nextInt(2));
        Box box = beam.box();
        double within = box.right() - 5 - 5 * random.nextInt(4);
        double gap = 10 + 5 * random.nextInt(3);
        int pick = random.nextInt(7);
        Vec local = switch (Part.values()[pick / 2]) {
            case SIDE -> new Vec(within, box.bottom() + gap);
            case END -> new Vec(box.right() + gap, 5);
            case CORNER -> new Vec(box.right() + 20, box.bottom() + 15);
            case INSIDE -> new Vec(within, 5);
        };
        Vec mirrored =
                new Vec(random.nextBoolean() ? local.x() : -local.x(), random.nextBoolean() ? local.y() : -local.y());
        double radius = Math.max(15, local.distanceTo(box.nearest(local))) + (random.nextBoolean() ? 3 : -3);
        return new LaserInput(beam, beam.toWorld(mirrored).snapped(1), radius);
    }

    List<Question> all() {
        if (moment.isLast()) {
            return moment.ghost().isEmpty() ? reversal().stream().toList() : List.of();
        } else if (moment.isAt(Label.AXIS)) {
            return List.of(along());
        } else if (moment.isAt(Label.FRAME)) {
            return List.of(part());
        } else if (moment.isAt(Label.CLAMP)) {
            return List.of(distance());
        }
        return moment.isAt(Label.DISTANCE) && moment.ghost().isEmpty() ? List.of(slide()) : List.of();
    }

    private Question along() {
        Values next = moment.next().values();
        Vec offset = next.get("offset", Vec.class);
        Vec axis = next.get("axis", Vec.class);
        Vec shownAxis = new Vec(Rounding.shown(axis.x(), 2), Rounding.shown(axis.y(), 2));
        Vec shownOffset = new Vec(Figures.shown(offset.x()), Figures.shown(offset.y()));
        // The answer is what the shown figures give. A long offset makes much of the axis's rounding.
        double along = shownOffset.dot(shownAxis);
        double exact = next.number("along");
        double tolerance = 0.1 + Math.abs(along - exact);
        NumberEntry entry = new NumberEntry(along, 1, tolerance, false, List.of(), LASER.text("ask.along.hint"))
                .slip(offset.length(), LASER.text("ask.along.length"))
                .slip(shownOffset.x() * shownAxis.x() - shownOffset.y() * shownAxis.y(), LASER.text("ask.along.sign"))
                .slip(-along, LASER.text("ask.along.sign"))
                .slip(
                        shownOffset.x() * shownAxis.y() + shownOffset.y() * shownAxis.x(),
                        LASER.text("ask.along.crossed"));
        return new Question(
                Level.WORK_OUT,
                LASER.text("ask.along"),
                entry,
                LASER.text(
                        "ask.along.why",
                        Figures.dotSum(shownOffset, shownAxis),
                        Figures.shown(along) != Figures.shown(exact),
                        Figures.of(exact)));
    }

    private Question part() {
        Vec gap = gap();
        Part right = Part.of(gap);
        Box box = moment.input().beam().box();
        List<Choice.Option> options = Stream.of(Part.values())
                .map(part -> Choice.Option.of(
                        LASER.text("answer." + Names.of(part)),
                        part == right,
                        LASER.text("ask.part." + Names.of(part))))
                .toList();
        Vec local = moment.output().local();
        return new Question(
                Level.READ,
                LASER.text("ask.part"),
                new Choice(options),
                LASER.text(
                        "ask.part.why",
                        Figures.of(local.x()),
                        gap.x() == 0,
                        Figures.of(box.right()),
                        Figures.of(local.y()),
                        gap.y() == 0,
                        Figures.of(box.bottom()),
                        Figures.of(box.nearest(local))));
    }

    private Question distance() {
        Vec gap = gap();
        NumberEntry entry = NumberEntry.rounded(gap.length(), 1, LASER.text("ask.distance.hint"))
                .slip(moment.output().local().length(), LASER.text("ask.distance.centre"))
                .slip(Math.abs(gap.x()) + Math.abs(gap.y()), LASER.text("ask.distance.added"))
                .slip(gap.dot(gap), LASER.text("ask.distance.root"))
                .slip(gap.length() - moment.input().radius(), LASER.text("ask.distance.rim"));
        return new Question(
                Level.WORK_OUT,
                LASER.text("ask.distance"),
                entry,
                LASER.text("ask.distance.why", LaserCard.distanceSum(gap)));
    }

    private Question slide() {
        LaserInput input = moment.input();
        Vec slid = input.player().plus(Vec.polar(input.beam().angle(), SLIDE));
        double before = moment.output().distance();
        double after = contact(slid, 0).distance();
        int change = Double.compare(Figures.shown(after), Figures.shown(before));
        Text hint = LASER.text("ask.slide.hint", change == 0);
        Choice choice = new Choice(List.of(
                Choice.Option.of(LASER.text("answer.shrinks"), change < 0, hint),
                Choice.Option.of(LASER.text("answer.stays"), change == 0, hint),
                Choice.Option.of(LASER.text("answer.grows"), change > 0, hint)));
        return new Question(
                Level.REASON,
                LASER.text(
                        "ask.slide",
                        SLIDE,
                        Figures.of(moment.output().local()),
                        Figures.of(input.beam().length() / 2)),
                choice,
                LASER.text("ask.slide.why", change == 0, Figures.of(before), Figures.of(after)));
    }

    private Optional<Question> reversal() {
        LaserInput input = moment.input();
        Beam beam = input.beam();
        Vec local = moment.output().local();
        double side = local.y() < 0 ? -1 : 1;
        Box view = LaserSettings.FRAMING.view(moment.setup());
        return new Reversal(
                        LASER,
                        view,
                        input.player(),
                        input.radius(),
                        (ship, growth) -> contact(ship, growth).hit())
                .question(
                        distance -> Stream.of(beam.box().nearest(local).x(), 0.0)
                                .flatMap(along -> Stream.of(side, -side)
                                        .map(sign ->
                                                beam.toWorld(new Vec(along, sign * (beam.width() / 2 + distance))))),
                        LASER.text("ask.reverse.sizes", Figures.of(input.radius())))
                .map(question -> question.revealing(told -> new LaserDiagram(moment, 1).beforeMove())
                        .shadingRightPlaces());
    }

    private BeamContact contact(Vec ship, double growth) {
        return moment.calls()
                .answer(
                        LaserTopic.TOPIC,
                        new LaserInput(
                                moment.input().beam(), ship, moment.input().radius() + growth));
    }

    /** From the laser's nearest point to the ship's centre, in the laser's frame. */
    private Vec gap() {
        Vec local = moment.output().local();
        return local.minus(moment.input().beam().box().nearest(local));
    }
}
