package glassroom.chapters.gaps;

import glassroom.chapters.gaps.gap.Kind;
import glassroom.chapters.gaps.gap.Rig;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setting.Effect;
import glassroom.lesson.settings.Setting.Place;
import glassroom.lesson.settings.Types;
import glassroom.math.Vec;
import java.util.List;
import java.util.stream.Stream;

/** One actor's settings: where it starts, what is attached to it, and how that is tuned. */
record Outfit(Rig rig, Setting<Vec> start, Setting<Boolean> gapJump, Setting<Boolean> debugDraw) {
    static Outfit of(Kind kind, double speed, double jumpSpeed, Vec start) {
        Rig rig = new Rig("gaps", kind.id(), speed, jumpSpeed);
        return new Outfit(
                rig,
                rig.setting("start", Types.POINT, start).having(Effect.START).in(Place.HIDDEN),
                rig.setting("gapJump", Types.FLAG, true),
                rig.setting("debugDraw", Types.FLAG, true).having(Effect.VIEW));
    }

    List<Setting<?>> ofJump() {
        return Stream.concat(rig.ofJump().stream(), Stream.of(debugDraw)).toList();
    }

    List<Setting<?>> ofActor() {
        return Stream.concat(rig.ofBody().stream(), Stream.of(gapJump, start)).toList();
    }
}
