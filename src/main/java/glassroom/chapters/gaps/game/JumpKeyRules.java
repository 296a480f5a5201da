package glassroom.chapters.gaps.game;

import glassroom.algo.gaps.JumpChance;
import glassroom.chapters.gaps.coyote.CoyoteInput;
import glassroom.chapters.gaps.coyote.CoyoteSettings;
import glassroom.chapters.gaps.coyote.CoyoteTopic;
import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.chapters.gaps.physics.Body;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Game;
import glassroom.lesson.Why;
import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Setup;
import glassroom.math.Numbers;
import glassroom.picture.Role;
import glassroom.trace.Values;
import java.util.Optional;
import java.util.function.Consumer;

/** Decides whether the player jumps by hand at a tick, and reports it. */
record JumpKeyRules(int tick, Setup setup, Calls calls, Consumer<Event> events) {
    static final String LATE = "late";
    static final String EARLY = "early";

    /** A press that misses its window by more than this was not meant for it, and is not reported. */
    private static final double NEAR_MISS_SECONDS = 0.2;

    JumpKey play(JumpKey before, Keys keys, Body body) {
        if (setup.get(CoyoteSettings.JUMP_WINDOWS)) {
            return withWindows(before, keys.presses(Key.UP) || keys.presses(Key.SPACE), body);
        }
        boolean jumps = body.onFloor() && (keys.holds(Key.UP) || keys.holds(Key.SPACE));
        if (jumps) {
            byHand(body);
        }
        return new JumpKey(CoyoteInput.LONG_AGO, CoyoteInput.LONG_AGO, jumps, Optional.empty(), Optional.empty());
    }

    private JumpKey withWindows(JumpKey before, boolean pressed, Body body) {
        CoyoteInput input = GapsSettings.windows(
                body.onFloor() ? 0 : later(before.sinceFloor()), pressed ? 0 : later(before.sincePress()), setup);
        Call<CoyoteInput, JumpChance> call = calls.make(CoyoteTopic.TOPIC, input);
        JumpChance chance = call.output();
        boolean lands = body.onFloor() && before.sinceFloor() > 0;
        boolean tooLate = pressed && input.sinceFloor() <= input.coyoteTime() + NEAR_MISS_SECONDS;
        boolean tooEarly = lands && input.sincePress() <= input.bufferTime() + NEAR_MISS_SECONDS;
        // Code that leaves the windows open jumps at tick after tick, which is one jump to the player.
        boolean takesOff = chance.jumps() && !before.jumps();
        if (takesOff) {
            jumped(call, body);
        } else if (!chance.jumps() && (tooLate || tooEarly)) {
            report(input.sinceFloor() > 0 ? "too-late" : "too-early", Role.BAD, body, call);
        }
        Optional<JumpKey.Attempt> latest = takesOff || pressed || (tooEarly && !chance.jumps())
                ? Optional.of(new JumpKey.Attempt(tick, body, input))
                : before.latest();
        Optional<JumpKey.Attempt> missed = tooLate && !chance.jumps() ? latest : before.tooLate();
        return new JumpKey(tamed(chance.sinceFloor()), tamed(chance.sincePress()), chance.jumps(), latest, missed);
    }

    /** A jump that needed a window is explained by it, and any other by its flight. */
    private void jumped(Call<CoyoteInput, JumpChance> call, Body body) {
        if (call.input().sinceFloor() > 0) {
            report(LATE, Role.GOOD, body, call);
        } else if (call.input().sincePress() > 0) {
            report(EARLY, Role.GOOD, body, call);
        } else {
            byHand(body);
        }
    }

    private void byHand(Body body) {
        Why why = new BodyGravity(setup, calls).jumpOf(ActorKind.PLAYER).why();
        events.accept(new Event("gaps.event." + ActorRules.BY_HAND, facts(body), ActorKind.PLAYER.role(), why));
    }

    private void report(String name, Role role, Body body, Call<CoyoteInput, JumpChance> call) {
        Values facts = facts(body)
                .and("sinceFloor", call.input().sinceFloor())
                .and("sincePress", call.input().sincePress());
        events.accept(new Event("gaps.event." + name, facts, role, call.why()));
    }

    private static Values facts(Body body) {
        return Values.of("actor", ActorKind.PLAYER.title())
                .and("x", body.position().x());
    }

    /** A tick on. It counts whole ticks, so that no rounding builds up and six of them are exactly 0.1 s. */
    private static double later(double seconds) {
        return tamed((Numbers.rint(seconds * Game.TICKS_PER_SECOND) + 1) / Game.TICKS_PER_SECOND);
    }

    /** Other code may leave any number in a clock. It is kept to what a setting can hold, and NaN is long ago. */
    private static double tamed(double seconds) {
        return seconds < CoyoteInput.LONG_AGO ? Math.max(0, seconds) : CoyoteInput.LONG_AGO;
    }
}
