package glassroom.chapters.bullets.lead;

import glassroom.algo.bullets.Intercept;
import glassroom.algo.bullets.Lead.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Calls;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Framing;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How often the graphs cross, the equation's first term and its root, and what lets a ship escape. */
record LeadQuestions(Moment<LeadInput, Intercept> moment) {
    private static final Topic<?, ?> LEAD = LeadTopic.TOPIC;

    /** Races with one meeting, with two and with none, whose discriminants are squares if they are not negative. */
    private static final List<LeadInput> RACES = List.of(
            race(80, 0, 3, 5),
            race(80, 0, 6, 10),
            race(60, 0, 4, 5),
            race(60, -3, 4, 5),
            race(90, -6, 4, 5),
            race(60, -7, 3, 5),
            race(80, -2, 6, 5),
            race(60, 0, 6, 5));

    private static LeadInput race(double distance, double across, double down, double speed) {
        return new LeadInput(Vec.ZERO, new Vec(distance, 0), new Vec(across, down), speed);
    }

    /** One of the races, mirrored or not, and turned by quarters. */
    static LeadInput problem(SeededRandom random) {
        LeadInput race = RACES.get(random.nextInt(RACES.size()));
        Vec velocity = new Vec(race.velocity().x(), race.velocity().y() * (random.nextBoolean() ? 1 : -1));
        double turn = 90 * random.nextInt(4);
        return new LeadInput(
                Vec.ZERO,
                race.to().rotated(turn).snapped(1),
                velocity.rotated(turn).snapped(1),
                race.speed());
    }

    List<Question> all() {
        if (moment.ghost().isPresent() || input().offset().isZero()) {
            return List.of();
        } else if (moment.isLast()) {
            return escape().stream().toList();
        } else if (moment.isAt(Label.OFFSET)) {
            return Stream.concat(crossings().stream(), Stream.of(firstTerm())).toList();
        }
        return moment.output().found() && moment.next().is(Label.LINEAR, Label.ROOT) && isByHand()
                ? List.of(time())
                : List.of();
    }

    /** Whether the equation is shown with no rounding. */
    private boolean isByHand() {
        Values terms = moment.latest(Label.EQUATION).orElseThrow();
        return Stream.of("a", "b", "c")
                .map(terms::number)
                .allMatch(term -> Differences.near(Figures.shown(term), term));
    }

    private Optional<Question> crossings() {
        RaceGraph graph = RaceGraph.of(input());
        int count = graph.meetings().size();
        List<Choice.Option> options = IntStream.rangeClosed(0, 2)
                .mapToObj(times -> Choice.Option.of(
                        LEAD.text("answer.times." + times), times == count, LEAD.text("ask.crossings.hint")))
                .toList();
        return Optional.of(new Question(
                        Level.READ,
                        LEAD.text("ask.crossings"),
                        new Choice(options),
                        LEAD.text("ask.crossings.why." + count)))
                .filter(question -> graph.showsEveryMeeting());
    }

    private Question firstTerm() {
        double x = Figures.shown(input().velocity().x());
        double y = Figures.shown(input().velocity().y());
        double speed = Figures.shown(input().speed());
        double a = x * x + y * y - speed * speed;
        NumberEntry entry = NumberEntry.rounded(a, 1, LEAD.text("ask.a.hint"))
                .slip(-a, LEAD.text("ask.a.sign"))
                .slip(x * x + y * y - speed, LEAD.text("ask.a.unsquared"))
                .slip(input().velocity().length() - speed, LEAD.text("ask.a.unsquared"));
        Text sum = Text.formula(
                "{0} + {1} − {2} = {3}", Figures.squared(x), Figures.squared(y), Figures.squared(speed), Figures.of(a));
        return new Question(
                Level.WORK_OUT,
                LEAD.text("ask.a", Figures.of(input().velocity()), Figures.of(speed)),
                entry,
                LEAD.text("ask.a.why", sum, a < 0));
    }

    private Question time() {
        Values terms = moment.latest(Label.EQUATION).orElseThrow();
        boolean linear = moment.next().is(Label.LINEAR);
        double time = moment.output().time();
        NumberEntry entry = NumberEntry.rounded(time, 1, LEAD.text("ask.time.hint", linear))
                .slip(input().offset().length() / input().speed(), LEAD.text("ask.time.guess"))
                .slip(linear ? -time : terms.number("c") / terms.number("a") / time, LEAD.text("ask.time.other"));
        return new Question(
                Level.WORK_OUT,
                LEAD.text("ask.time"),
                entry,
                LEAD.text("ask.time.why", new LeadCard(moment).sum(moment.next())));
    }

    /** Empty if the view has no room for an answer. */
    private Optional<Question> escape() {
        LeadScene scene = LeadScene.of(moment.setup());
        double pitch = Framing.nudge(scene.view());
        double radius = input().speed() * scene.stride();
        boolean caught = moment.output().found();
        Sketch sketch = new Sketch();
        sketch.graphPaper(2 * DiagramParts.SQUARE);
        sketch.circle(input().to(), radius, Style.line(Role.SECONDARY).dashed());
        scene.drawEnds(sketch);
        Picture bare = Picture.of(sketch.panel(scene.view()))
                .key(Style.line(Role.SECONDARY).dashed(), LEAD.text("legend.asFast"));
        return IntStream.range(0, 24)
                .mapToObj(turn ->
                        input().to().plus(Vec.polar(15 * turn, 1.2 * radius)).snapped(pitch))
                .filter(place ->
                        scene.view().contains(place) && escapeHint(scene, place).isEmpty())
                .findFirst()
                .filter(right -> scene.view().contains(scene.tip())
                        && escapeHint(scene, scene.tip()).isPresent())
                .map(right -> new Placement(
                        scene.tip(),
                        pitch,
                        right,
                        place -> escapeHint(scene, place),
                        (on, place) -> Marks.arrowToKnob(on, input().to(), place, Style.line(Role.PRIMARY))))
                .map(placement -> new Question(
                                Level.REASON,
                                LEAD.text("ask.escape", caught),
                                placement,
                                LEAD.text("ask.escape.why", caught))
                        .on(bare, bare)
                        .shadingRightPlaces());
    }

    /** The taught code itself judges whether the ship is caught. */
    private Optional<Text> escapeHint(LeadScene scene, Vec place) {
        Vec velocity = scene.velocityTo(place);
        boolean caught = moment.output().found();
        if (velocity.length() < input().speed()) {
            return Optional.of(LEAD.text("ask.escape.slow", caught));
        }
        return Calls.reference(LeadTopic.TOPIC, input().moving(velocity)).found() == caught
                ? Optional.of(LEAD.text("ask.escape.way", caught))
                : Optional.empty();
    }

    private LeadInput input() {
        return moment.input();
    }
}
