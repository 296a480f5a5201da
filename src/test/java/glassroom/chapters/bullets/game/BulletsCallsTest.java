package glassroom.chapters.bullets.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import glassroom.algo.bullets.AimedShot;
import glassroom.algo.bullets.BeamContact;
import glassroom.chapters.bullets.aim.AimTopic;
import glassroom.chapters.bullets.angle.AngleTopic;
import glassroom.chapters.bullets.hit.HitInput;
import glassroom.chapters.bullets.hit.HitTopic;
import glassroom.chapters.bullets.laser.LaserInput;
import glassroom.chapters.bullets.laser.LaserTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Implementations;
import glassroom.lesson.Topic;
import glassroom.lesson.Why;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.playback.recording.Frame;
import glassroom.playback.recording.Input;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The game's use of the taught code: which calls it makes and shows, what they cost, and that it obeys them. */
class BulletsCallsTest {
    private static final BulletsGame GAME = BulletsGame.GAME;
    private static final int MEASURED_TICKS = 50;

    /** Room for what the JIT saves in one run and not in the other. A byte for each added bullet is nine times this. */
    private static final long SLACK_BYTES = 2000;

    private final List<Event> events = new ArrayList<>();

    /** The ship flies at the rings' radius but behind the fan, so every ring passes it, and nothing shields it. */
    @Test
    void anUnharmedShipsTickAllocatesNoMoreAmongTenTimesTheBullets() {
        Frame<BulletsState> few = storm(13, "arc=180", new Vec(300, 100));
        Frame<BulletsState> many = storm(130, "arc=180", new Vec(300, 100));

        assertThat(many.state().score().hits()).isZero();
        assertSameCost(few, many);
    }

    @Test
    void aTickInTheThickOfThemAllocatesNoMoreAmongTenTimesTheBullets() {
        Frame<BulletsState> few = storm(13, "arc=360", new Vec(300, 260));
        Frame<BulletsState> many = storm(130, "arc=360", new Vec(300, 260));

        assertThat(many.state().score().hits()).isPositive();
        assertSameCost(few, many);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wave=lasers lives=9",
                "wave=fans lives=9 startScreen=false",
                "wave=lasers lives=9 startScreen=false",
                "mode=sandbox count=90 interval=3 lasers=2"
            })
    void theDiagramsFollowACallOfThatTickWhichIsTheHitOrElseTheNearest(String settings) {
        List<Object> asked = new ArrayList<>();
        Implementations watched =
                watching(watching(Implementations.OURS, HitTopic.TOPIC, asked), LaserTopic.TOPIC, asked);
        Frame<BulletsState> frame = Frame.first(GAME, watching(watched, AngleTopic.TOPIC, asked), GAME.read(settings));
        while (frame.tick() < 600) {
            asked.clear();
            events.clear();
            frame = frame.next(events::add);
            BulletsState state = frame.state();
            for (Event event : events) {
                Why why = event.why();
                if (why != null) {
                    assertThat(frame.shown(why.topic())).contains(why.call());
                    assertThat(asked).contains(why.call().input());
                }
            }
            Optional<Bullet> nearest = nearestOfAll(state, state.ship().at());
            if (nearest.isPresent() && !state.score().isShotAt(state.clock())) {
                Object shown = frame.shown(HitTopic.TOPIC).orElseThrow().input();
                assertThat(shown).isIn(asked).isEqualTo(nearest.get().against(state.ship(), 4, state.clock()));
            }
            if (state.emitter().lasers().stream().anyMatch(laser -> laser.burns(state.clock()))) {
                assertThat(asked)
                        .contains(frame.shown(LaserTopic.TOPIC).orElseThrow().input());
            }
        }
    }

    @Property(seed = "1", tries = 60)
    void skippingFarVolleysFindsTheNearestBullet(
            @ForAll @IntRange(min = 1, max = 40) int count,
            @ForAll @IntRange(min = 0, max = 360) int arc,
            @ForAll @IntRange(min = 0, max = 600) int x,
            @ForAll @IntRange(min = 0, max = 480) int y,
            @ForAll boolean truncated) {
        Setup setup = GAME.read("mode=sandbox speed=3.3 interval=3 count=" + count + " arc=" + arc)
                .with(GAME.pitfall("truncate"), truncated);
        BulletsState state = play(Frame.first(GAME, setup), 150).state();
        Vec point = new Vec(x, y);

        assertThat(state.emitter().nearestBullet(point, state.clock())).isEqualTo(nearestOfAll(state, point));
    }

    @Property(seed = "2", tries = 60)
    void theLaserThatPointsMostNearlyAtAPointIsTheNearest(
            @ForAll @IntRange(min = 1, max = 8) int lasers,
            @ForAll @IntRange(min = 20, max = 400) int length,
            @ForAll @IntRange(min = 0, max = 600) int x,
            @ForAll @IntRange(min = 0, max = 480) int y) {
        BulletsState state = play(
                        Frame.first(GAME, GAME.read("mode=sandbox lasers=" + lasers + " laserLength=" + length)), 150)
                .state();
        Vec point = new Vec(x, y);
        ToDoubleFunction<Laser> distance =
                laser -> Calls.reference(LaserTopic.TOPIC, new LaserInput(laser.beam(state.clock()), point, 0))
                        .distance();

        double found = distance.applyAsDouble(
                state.emitter().nearestLaser(point, state.clock()).orElseThrow());

        assertThat(state.emitter().lasers()).allMatch(laser -> distance.applyAsDouble(laser) > found - 1e-9);
    }

    @Test
    void aShipThatIsDraggedWhilePausedTakesTheDiagramWithIt() {
        Vec to = new Vec(100, 100);
        Frame<BulletsState> frame = dragged(play(Frame.first(GAME, GAME.read("mode=sandbox")), 30), to);

        assertThat(((HitInput) frame.shown(HitTopic.TOPIC).orElseThrow().input()).b())
                .isEqualTo(to);
    }

    @Test
    void aClickOpensAVolleyUnderThePitfallsThatFiredIt() {
        Setup sound = GAME.read("mode=sandbox count=1 speed=2.5 spin=0 interval=120");
        Frame<BulletsState> fired = play(Frame.first(GAME, sound.with(GAME.pitfall("truncate"), true)), 40);
        Frame<BulletsState> mended = fired.after(new Input.Change(sound), events::add);

        Why why = mended.inspect(BulletsSettings.FIELD.centre().plus(0, 80), AimTopic.TOPIC)
                .orElseThrow();

        assertThat(fired.shown(AimTopic.TOPIC)).contains(why.call());
        assertThat(why.setup().pitfalls()).containsExactly("truncate");
    }

    @Test
    void theGameActsOnWhatOtherCodeAnswers() {
        Setup sandbox = GAME.read("mode=sandbox count=2 spin=0 interval=120 lasers=1");
        Implementations jumpy = Implementations.OURS.with(HitTopic.TOPIC, (input, probe) -> OptionalDouble.of(0.5));
        Implementations harmless =
                Implementations.OURS.with(LaserTopic.TOPIC, (input, probe) -> new BeamContact(Vec.ZERO, 0, false));
        Implementations jammed = Implementations.OURS.with(AimTopic.TOPIC, (input, probe) -> List.of());
        Implementations wild = Implementations.OURS.with(
                AimTopic.TOPIC,
                (input, probe) -> List.of(new AimedShot(0, new Vec(Double.NaN, 0)), new AimedShot(0, new Vec(1, 0))));

        assertThat(play(Frame.first(GAME, jumpy, sandbox), 1).state().score().hits())
                .isOne();
        assertThat(play(Frame.first(GAME, sandbox), 100).state().score().hits()).isOne();
        assertThat(play(Frame.first(GAME, harmless, sandbox), 100)
                        .state()
                        .score()
                        .hits())
                .isZero();
        assertThat(bullets(play(Frame.first(GAME, jammed, sandbox), 10))).isZero();
        assertThat(bullets(play(Frame.first(GAME, wild, sandbox), 10))).isOne();
    }

    /** A field that is full of volleys of one size. From here on it fires the same few bullets, whatever that size. */
    private Frame<BulletsState> storm(int count, String arc, Vec ship) {
        String pattern = "mode=sandbox interval=1 speed=1 spin=0 bulletRadius=1.5 " + arc;
        Frame<BulletsState> full = play(dragged(Frame.first(GAME, GAME.read(pattern + " count=" + count)), ship), 200);
        return full.after(new Input.Change(GAME.read(pattern + " count=3")), events::add);
    }

    private void assertSameCost(Frame<BulletsState> few, Frame<BulletsState> many) {
        assertThat(bullets(few)).isLessThan(3000);
        assertThat(bullets(many)).isGreaterThan(20_000);
        // The first run loads classes, which allocates too.
        bytesPerTick(few);
        bytesPerTick(many);
        long amongFew = bytesPerTick(few);
        assertThat(amongFew).isPositive();
        assertThat(bytesPerTick(many)).isLessThan(amongFew + SLACK_BYTES);
    }

    private long bytesPerTick(Frame<BulletsState> frame) {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long before = threads.getCurrentThreadAllocatedBytes();
        play(frame, MEASURED_TICKS);
        return (threads.getCurrentThreadAllocatedBytes() - before) / MEASURED_TICKS;
    }

    /** The nearest bullet, found by looking at each. */
    private static Optional<Bullet> nearestOfAll(BulletsState state, Vec point) {
        List<Bullet> all = new ArrayList<>();
        state.emitter()
                .volleys()
                .forEach(volley -> volley.visit(state.clock(), (index, x, y) -> all.add(new Bullet(volley, index))));
        Comparator<Disc> byGap =
                Comparator.comparingDouble(disc -> disc.centre().distanceTo(point) - disc.radius());
        return all.stream().min(Comparator.comparing(bullet -> bullet.disc(state.clock()), byGap));
    }

    private static <I, O> Implementations watching(Implementations others, Topic<I, O> topic, List<Object> asked) {
        return others.with(topic, (input, probe) -> {
            asked.add(input);
            return topic.algorithm().run(input, probe);
        });
    }

    private static int bullets(Frame<BulletsState> frame) {
        return frame.state().emitter().bullets(frame.state().clock());
    }

    private Frame<BulletsState> dragged(Frame<BulletsState> frame, Vec to) {
        return frame.after(new Input.Touch(new Gesture.Drag("ship", to)), events::add);
    }

    private Frame<BulletsState> play(Frame<BulletsState> from, int ticks) {
        Frame<BulletsState> frame = from;
        for (int tick = 0; tick < ticks; tick++) {
            frame = frame.next(events::add);
        }
        return frame;
    }
}
