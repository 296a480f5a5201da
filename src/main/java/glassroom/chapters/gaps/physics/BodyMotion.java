package glassroom.chapters.gaps.physics;

import glassroom.algo.gaps.Fall;
import glassroom.algo.gaps.SlideResult;
import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.slide.BoxMover;
import glassroom.chapters.gaps.slide.SlideInput;
import glassroom.math.Box;
import glassroom.math.Vec;

/** Moves bodies. The slide says how far the tiles let each move go. */
public final class BodyMotion {
    private BodyMotion() {}

    /** A body after a tick, and the call of the slide that put it there. */
    public record Moved(Body body, SlideInput input, SlideResult result) {}

    /** One tick on the true parabola, as a forecast takes it. */
    public static Moved move(Body body, TileLevel level, double dt, BoxMover mover) {
        Parabola path = new Parabola(Vec.ZERO, body.velocity(), body.build().gravity());
        return move(body, new Fall(path.at(dt).y(), path.fallSpeedAt(dt)), level, dt, mover);
    }

    /** One tick of running, and of falling as far and as fast as gravity has it. */
    public static Moved move(Body body, Fall fall, TileLevel level, double dt, BoxMover mover) {
        SlideInput input = input(body, new Vec(body.velocity().x() * dt, fall.y()), level);
        SlideResult slide = mover.slide(input);
        double fallSpeed = slide.stoppedY() ? 0 : fall.v();
        boolean onFloor = fallSpeed >= 0
                && TileCollisions.supports(level, body.at(slide.position()).box());
        Vec velocity = new Vec(body.velocity().x(), onFloor ? 0 : fallSpeed);
        return new Moved(
                new Body(body.build(), slide.position(), velocity, body.facing(), onFloor, slide.stoppedX()),
                input,
                slide);
    }

    /** Takes a rider along with a platform that has moved, and scoops up a body that the platform has risen into. */
    public static Body carry(Body body, Box before, Box after, TileLevel level, BoxMover mover) {
        Box box = body.box();
        if (body.onFloor() && TileCollisions.restsOn(box, before)) {
            return body.at(mover.slide(input(body, after.centre().minus(before.centre()), level))
                    .position());
        }
        if (box.bottom() <= before.y() && box.overlaps(after)) {
            return body.at(mover.slide(input(body, new Vec(0, after.y() - box.bottom()), level))
                    .position());
        }
        return body;
    }

    /** What the slide is asked, to move a body. */
    public static SlideInput input(Body body, Vec move, TileLevel level) {
        Box box = body.box();
        return new SlideInput(body.position(), new Vec(box.width(), box.height()), move, level);
    }
}
