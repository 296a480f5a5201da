package glassroom.chapters.gaps.game;

import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.chapters.gaps.gap.BodySettings;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setting.Effect;
import glassroom.lesson.settings.Setting.Place;
import glassroom.lesson.settings.Types;
import glassroom.math.Vec;
import java.util.List;
import java.util.stream.Stream;

/** One actor's settings: where it starts, what is attached to it, and how that is tuned. */
public record ActorSettings(
        BodySettings body, Setting<Vec> start, Setting<Boolean> gapJump, Setting<Boolean> debugDraw) {
    static ActorSettings of(ActorKind kind, double speed, double jumpSpeed, Vec start) {
        BodySettings body = new BodySettings("gaps", kind.id(), speed, jumpSpeed);
        return new ActorSettings(
                body,
                body.setting("start", Types.POINT, start).having(Effect.START).in(Place.HIDDEN),
                body.setting("gapJump", Types.FLAG, true),
                body.setting("debugDraw", Types.FLAG, true).having(Effect.VIEW));
    }

    List<Setting<?>> ofJump() {
        return Stream.concat(body.ofJump().stream(), Stream.of(debugDraw)).toList();
    }

    List<Setting<?>> ofActor() {
        return Stream.concat(body.ofBody().stream(), Stream.of(gapJump, start)).toList();
    }
}
