package glassroom.chapters.gaps.game;

import glassroom.algo.gaps.BoxSlide.Label;
import glassroom.algo.gaps.SlideResult;
import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.chapters.gaps.gap.GapInput;
import glassroom.chapters.gaps.gap.GapTopic;
import glassroom.chapters.gaps.gap.ShownComponent;
import glassroom.chapters.gaps.physics.BodyMotion;
import glassroom.chapters.gaps.slide.BoxMover;
import glassroom.chapters.gaps.slide.SlideInput;
import glassroom.chapters.gaps.slide.SlideSettings;
import glassroom.chapters.gaps.slide.SlideTopic;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Game;
import glassroom.lesson.Why;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.trace.Values;
import java.util.Optional;
import java.util.function.Consumer;

/** Reports what the edge turn and the slide did to one actor in one tick. */
record MoveEvents(int tick, Actor actor, Calls calls, Consumer<Event> events) {
    private static final int QUIET_TICKS = Game.TICKS_PER_SECOND / 2;

    /** Returns the actor's log after the tick. The edge turn was given {@code driven}, and left {@code turned}. */
    MoveLog report(GapInput driven, GapInput turned, BodyMotion.Moved moved) {
        MoveLog log = actor.moves();
        SlideInput input = moved.input();
        Optional<MoveLog.Passage> passage = passage(input, moved.result());
        Optional<Event> event = Optional.empty();
        if (passage.isPresent()
                && log.passage()
                        .filter(last -> tick - last.tick() < QUIET_TICKS)
                        .isEmpty()) {
            event = Optional.of(new Event(
                    "gaps.event.through", facts(), Role.BAD, passage.get().why(actor.kind(), calls)));
        } else if (tick >= log.quietUntil()) {
            event = turned.equals(driven) ? bump(input, moved.result()) : Optional.of(turn(driven));
        }
        event.ifPresent(events);
        return new MoveLog(input, event.isPresent() ? tick + QUIET_TICKS : log.quietUntil(), passage.or(log::passage));
    }

    /** Only a pitfall or a learner's code goes on so far past the place where a tile stops ours. */
    private Optional<MoveLog.Passage> passage(SlideInput input, SlideResult result) {
        if (calls.isReference(SlideTopic.TOPIC)) {
            return Optional.empty();
        }
        SlideResult right = BoxMover.REFERENCE.slide(input);
        Vec past = result.position().minus(right.position());
        boolean through = (right.stoppedX()
                        && past.x() * Math.signum(input.move().x()) > TileLevel.TILE_PX)
                || (right.stoppedY() && past.y() * Math.signum(input.move().y()) > TileLevel.TILE_PX);
        return through
                ? Optional.of(new MoveLog.Passage(tick, input, input.boxAt(right.position())))
                : Optional.empty();
    }

    /** Landings are left out, since every jump has one. */
    private Optional<Event> bump(SlideInput input, SlideResult result) {
        boolean wall = result.stoppedX() && !actor.body().onWall();
        if (!wall && !(result.stoppedY() && input.move().y() < 0)) {
            return Optional.empty();
        }
        Why why = call(input).why(step -> step.is(Label.STOP) && step.values().flag("sideways") == wall);
        return Optional.of(event(wall ? "wall" : "ceiling", why));
    }

    private Event turn(GapInput driven) {
        return event(
                "turned",
                calls.make(GapTopic.TOPIC, driven.showing(ShownComponent.EDGE_TURN))
                        .why());
    }

    private Event event(String name, Why why) {
        return new Event("gaps.event." + name, facts(), actor.kind().role(), why, 0, actor.kind() != ActorKind.PLAYER);
    }

    private Call<SlideInput, SlideResult> call(SlideInput input) {
        return SlideSettings.forDiagram(calls.make(SlideTopic.TOPIC, input), actor.kind());
    }

    private Values facts() {
        return Values.of("actor", actor.kind().title())
                .and("x", actor.body().position().x());
    }
}
