package glassroom.chapters.bullets.pattern;

import glassroom.math.Vec;

/** All that a pattern is told in one tick. */
public record PatternInput(int tick, Vec emitter, Vec ship) {
    PatternInput earlier(int ticks) {
        return new PatternInput(tick - ticks, emitter, ship);
    }
}
