package glassroom.chapters.gaps.physics;

import glassroom.algo.gaps.Fall;
import glassroom.algo.gaps.TileLevel;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.Optional;

/** Moves bodies. The whole of each move is swept, so no speed carries a body through a tile. */
public final class BodyMotion {
    private BodyMotion() {}

    /** A move that has ended, and whether something stopped it along each axis. */
    private record Slide(Vec position, boolean stoppedX, boolean stoppedY) {}

    /** One tick on the true parabola, as a forecast takes it. */
    public static Body move(Body body, TileLevel level, double dt) {
        Parabola path = new Parabola(Vec.ZERO, body.velocity(), body.build().gravity());
        return move(body, new Fall(path.at(dt).y(), path.fallSpeedAt(dt)), level, dt);
    }

    /** One tick of running, and of falling as far and as fast as gravity has it. */
    public static Body move(Body body, Fall fall, TileLevel level, double dt) {
        Slide slide = slide(body.box(), new Vec(body.velocity().x() * dt, fall.y()), level);
        double fallSpeed = slide.stoppedY ? 0 : fall.v();
        boolean onFloor = fallSpeed >= 0
                && TileCollisions.supports(level, body.at(slide.position).box());
        Vec velocity = new Vec(body.velocity().x(), onFloor ? 0 : fallSpeed);
        return new Body(body.build(), slide.position, velocity, body.facing(), onFloor, slide.stoppedX);
    }

    /** Takes a rider along with a platform that has moved, and scoops up a body that the platform has risen into. */
    public static Body carry(Body body, Box before, Box after, TileLevel level) {
        Box box = body.box();
        if (body.onFloor() && TileCollisions.restsOn(box, before)) {
            return body.at(slide(box, after.centre().minus(before.centre()), level).position);
        }
        if (box.bottom() <= before.y() && box.overlaps(after)) {
            return body.at(slide(box, new Vec(0, after.y() - box.bottom()), level).position);
        }
        return body;
    }

    /** Goes as far as the first contact, then on along the surface with what is left of the move. */
    private static Slide slide(Box box, Vec move, TileLevel level) {
        Optional<BoxContact> first = BoxContact.first(box, move, level);
        if (first.isEmpty()) {
            return new Slide(box.centre().plus(move), false, false);
        }
        BoxContact contact = first.get();
        Vec along = contact.sideways() ? new Vec(0, move.y()) : new Vec(move.x(), 0);
        Slide rest = slide(contact.stop(box, move), along.times(1 - contact.time()), level);
        return new Slide(rest.position, rest.stoppedX || contact.sideways(), rest.stoppedY || !contact.sideways());
    }
}
