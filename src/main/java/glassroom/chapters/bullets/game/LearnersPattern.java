package glassroom.chapters.bullets.game;

import glassroom.algo.bullets.Barrage.Shot;
import glassroom.chapters.bullets.angle.AngleInput;
import glassroom.chapters.bullets.pattern.PatternInput;
import glassroom.chapters.bullets.pattern.PatternTopic;
import glassroom.chapters.bullets.pattern.Salvo;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.Game;
import glassroom.math.Vec;
import glassroom.picture.Shape.Discs.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Fires what a learner's code says.
 *
 * @param replaced the pattern whose fire it takes the place of, and which still moves the emitter
 */
record LearnersPattern(FirePattern replaced, Calls calls) implements FirePattern {
    /** Far fewer than the sandbox's, because each bullet may be a volley of its own. */
    private static final int MOST_BULLETS = 4000;

    /** Whether one more tick's shots might pass the limit. None are then fired, because half a ring looks like a bug. */
    static boolean holdsFire(int kept) {
        return kept + Salvo.MOST_SHOTS > MOST_BULLETS;
    }

    @Override
    public Vec place(int clock) {
        return replaced.place(clock);
    }

    @Override
    public void fire(EmitterGun gun, int clock, Target ship) {
        Call<PatternInput, Salvo> call =
                calls.make(PatternTopic.TOPIC, new PatternInput(clock, place(clock), ship.at()));
        List<Shot> shots = call.output().shots();
        // Most ticks fire nothing. A diagram that followed those too would flicker.
        if (!shots.isEmpty() || !gun.hasFiredSince(clock - Game.TICKS_PER_SECOND)) {
            calls.show(call);
        }
        if (holdsFire(gun.kept())) {
            return;
        }
        Map<Kind, List<AngleInput>> byKind = new LinkedHashMap<>();
        for (Shot shot : shots) {
            byKind.computeIfAbsent(Salvo.kind(shot), kind -> new ArrayList<>()).add(Launches.of(shot));
        }
        byKind.forEach((kind, ofKind) -> gun.invented(call.input(), kind, ofKind));
    }
}
