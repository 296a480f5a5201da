package glassroom.chapters.room.states;

import static glassroom.chapters.room.states.StatesSettings.DISTANCES;
import static glassroom.chapters.room.states.StatesSettings.HISTORY;
import static glassroom.chapters.room.states.StatesSettings.SEES;
import static glassroom.chapters.room.states.StatesSettings.SHARED;
import static glassroom.chapters.room.states.StatesSettings.STATE;

import glassroom.algo.room.Mind;
import glassroom.algo.room.Mind.State;
import glassroom.chapters.room.figures.Sheet;
import glassroom.lesson.Example;
import glassroom.lesson.Moment;
import glassroom.lesson.OldShortTopic;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.math.Box;
import glassroom.math.Dice;
import glassroom.math.Numbers;
import glassroom.math.SeededRandom;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Excerpt;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The enemy's state machine, run over a list of distances. */
public final class StatesTopic implements OldShortTopic<Course> {
    public static final StatesTopic TOPIC = new StatesTopic();

    private StatesTopic() {}

    @Override
    public String id() {
        return StatesSettings.ID;
    }

    @Override
    public List<Setting<?>> settings() {
        return Stream.<Setting<?>>concat(Stream.of(STATE, DISTANCES, SEES, HISTORY), SHARED.stream())
                .toList();
    }

    @Override
    public List<Pitfall> pitfalls() {
        return List.of(StatesSettings.ATTACK_GAP, StatesSettings.ONE_THRESHOLD);
    }

    @Override
    public List<Example> examples() {
        return List.of(
                new Example("round", "distances=280,235,190,140,85,30,20,70,130,190,250"),
                new Example("edge", "distances=185,172,150,170,152,168,150,172"),
                new Example("unseen", "sees=false distances=240,180,120,70,30"),
                new Example("leap", "state=CHASE distances=90,30,25,200,195,205"),
                new Example("ambush", "distances=260,250,20,20"));
    }

    @Override
    public List<Excerpt> code(Setup setup) {
        return List.of(Excerpt.of(Mind.class, "next", "giveUpRange"));
    }

    @Override
    public Map<String, Role> roles() {
        return Map.of(
                "distance",
                Role.PRIMARY,
                "attackRange",
                Role.BAD,
                "chaseRange",
                Role.SECONDARY,
                "leashRange",
                Role.GOOD);
    }

    @Override
    public Setup edit(Setup setup, Gesture gesture) {
        if (!(gesture instanceof Gesture.Drag drag)) {
            return setup;
        }
        double span = Math.min(StatesSettings.span(setup), Type.FARTHEST);
        double distance = Numbers.rint(Numbers.clamp(drag.to().x(), 0, span));
        if (drag.handle().equals(Ruler.PLAYER)) {
            return walkedTo(setup, distance);
        } else if (drag.handle().startsWith(Ruler.TICK)) {
            List<Double> distances = new ArrayList<>(setup.get(DISTANCES));
            distances.set(Integer.parseInt(drag.handle().substring(Ruler.TICK.length())), distance);
            return setup.with(DISTANCES, List.copyOf(distances));
        }
        int index = SHARED.indexOf(setting(drag.handle()));
        double least = index == 0 ? 0 : setup.get(SHARED.get(index - 1));
        double most = index == SHARED.size() - 1 ? span : setup.get(SHARED.get(index + 1));
        return setup.with(SHARED.get(index), Numbers.clamp(distance, least, most));
    }

    /** Each move of the player is one more tick, so that the state remembers the way that it came. */
    private Setup walkedTo(Setup setup, double distance) {
        List<Double> distances = setup.get(DISTANCES);
        if (distances.get(distances.size() - 1) == distance) {
            return setup;
        }
        int dropped = Math.max(0, distances.size() + 1 - Sample.MOST);
        Setup longer = setup.with(
                DISTANCES,
                Stream.concat(distances.stream().skip(dropped), Stream.of(distance))
                        .toList());
        return dropped == 0
                ? longer
                : longer.with(STATE, compute(setup, setup.silentProbe()).before(dropped))
                        .without(HISTORY);
    }

    @Override
    public Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        List<Double> telling = List.of(20.0, 40.0, 70.0, 120.0, 160.0, 180.0, 200.0, 220.0, 250.0);
        return Setup.DEFAULTS
                .with(STATE, List.of(State.values()).get(random.nextInt(State.values().length)))
                .with(SEES, random.nextInt(5) > 0)
                .with(
                        DISTANCES,
                        random.ints(5, 0, telling.size()).mapToObj(telling::get).toList());
    }

    @Override
    public Course compute(Setup setup, Probe probe) {
        Mind mind = StatesSettings.mind(setup);
        State state = setup.get(STATE);
        List<Sample> ticks = new ArrayList<>();
        for (double distance : setup.get(DISTANCES)) {
            state = mind.next(state, distance, setup.get(SEES), probe);
            ticks.add(new Sample(distance, state));
        }
        return new Course(setup.get(STATE), List.copyOf(ticks));
    }

    @Override
    public Values fields(Course course) {
        return Values.of("states", course.ticks().stream().map(Sample::state).toList());
    }

    @Override
    public Text summary(Course course) {
        int last = course.ticks().size() - 1;
        Sample end = course.ticks().get(last);
        Text ending = text(
                end.state() == course.before(last) ? "end.stays" : "end.changes",
                end.distance(),
                course.before(last),
                end.state());
        return last == 0 ? ending : text("end.many", ending, course.changes(), last + 1);
    }

    @Override
    public Picture picture(Moment<Setup, Course> moment, double progress) {
        Now now = Now.of(moment);
        return Picture.of(
                new Ruler(now, progress).panel().framed(new Box(0, 0.38, 1, 0.31)),
                Sheet.panel(new Box(0, 0, 1, 0.38), sheet -> new StatesDiagram(now, sheet).draw()),
                Sheet.panel(new Box(0, 0.69, 1, 0.31), sheet -> new StripChart(now, sheet).draw()));
    }

    @Override
    public Optional<Question> question(Moment<Setup, Course> moment) {
        if (!moment.isAt("tick")) {
            return Optional.empty();
        }
        Now now = Now.of(moment);
        State next = moment.output().ticks().get(now.tick()).state();
        Step deciding = moment.steps().stream()
                .skip(moment.index() + 1L)
                .takeWhile(step -> !step.label().equals("tick"))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        return Optional.of(new Question(
                text("ask", now.before(), now.distance(), moment.setup().get(SEES)),
                Stream.of(State.values())
                        .map(state -> new Question.Answer(Text.plain(state), null, state == next, narrate(deciding)))
                        .toList()));
    }
}
