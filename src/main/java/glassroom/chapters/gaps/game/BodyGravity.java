package glassroom.chapters.gaps.game;

import glassroom.algo.gaps.Fall;
import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.chapters.gaps.gap.BodySettings;
import glassroom.chapters.gaps.jump.Frames;
import glassroom.chapters.gaps.jump.JumpInput;
import glassroom.chapters.gaps.jump.JumpSettings;
import glassroom.chapters.gaps.jump.JumpTopic;
import glassroom.chapters.gaps.physics.Body;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.math.Numbers;
import java.util.Optional;

/** Gravity as the game runs it: the jump topic's code, once for each frame that ends in a tick. */
public record BodyGravity(Setup setup, Calls calls) {

    /** How far a body drops in a tick, and its speed after it. At 30 Hz every other tick has no frame. */
    Fall during(int tick, Body body) {
        long frames = framesIn(tick);
        Fall fall = new Fall(0, body.fallSpeed());
        for (long frame = 0; frame < frames; frame++) {
            JumpInput input = JumpInput.ofFrame(fall.v(), body.build().gravity(), frameRate());
            Fall next = calls.answer(JumpTopic.TOPIC, input).last();
            fall = new Fall(fall.y() + tamed(next.y()), tamed(next.v()));
        }
        return fall;
    }

    /** How many frames end in a tick. */
    long framesIn(int tick) {
        long rate = frameRate();
        return tick * rate / Game.TICKS_PER_SECOND - (tick - 1) * rate / Game.TICKS_PER_SECOND;
    }

    /** The whole of a jump that an actor would make now, for the diagram. */
    Call<JumpInput, Frames> jumpOf(ActorKind kind) {
        BodySettings body = GapsSettings.of(kind).body();
        JumpInput input = JumpInput.ofJump(setup.get(body.jumpSpeed), setup.get(body.gravity), frameRate());
        return calls.make(JumpTopic.TOPIC, input).seenWith(JumpSettings.ACTOR, kind);
    }

    /** The frames of an actor's jump, unless they are the right ones. */
    public Optional<Call<JumpInput, Frames>> wrongJumpOf(ActorKind kind) {
        if (calls.isReference(JumpTopic.TOPIC)) {
            return Optional.empty();
        }
        Call<JumpInput, Frames> call = jumpOf(kind);
        return JumpTopic.TOPIC
                .exercise()
                .difference(call.input(), call.output(), Calls.reference(JumpTopic.TOPIC, call.input()))
                .map(difference -> call);
    }

    private int frameRate() {
        return setup.get(GapsSettings.FRAME_RATE);
    }

    /** Other code may answer any number. It is kept to what a setting can hold, and NaN does nothing. */
    private static double tamed(double number) {
        return Double.isNaN(number) ? 0 : Numbers.clamp(number, -Type.FARTHEST / 10, Type.FARTHEST / 10);
    }
}
