package glassroom.chapters.gaps.physics;

import glassroom.math.Box;
import glassroom.math.Vec;

/**
 * An upright box that runs and falls, placed by its centre.
 *
 * @param facing the way that it last ran: -1 or 1, or 0 if it has never run
 */
public record Body(Build build, Vec position, Vec velocity, int facing, boolean onFloor, boolean onWall) {
    /** What stays the same from tick to tick. The size is given at a scale of 1. */
    public record Build(Vec size, double scale, double gravity) {}

    public Box box() {
        return Box.around(position, build.size.x() * build.scale, build.size.y() * build.scale);
    }

    public double feet() {
        return box().bottom();
    }

    /** The bottom corner on the side that it faces. */
    public Vec frontFoot() {
        return new Vec(position.x() + facing * box().width() / 2, feet());
    }

    public int direction() {
        return (int) Math.signum(velocity.x());
    }

    public double fallSpeed() {
        return velocity.y();
    }

    public Body running(double speed) {
        int way = speed == 0 ? facing : (int) Math.signum(speed);
        return new Body(build, position, new Vec(speed + 0.0, velocity.y()), way, onFloor, onWall);
    }

    public Body turned() {
        return running(-velocity.x());
    }

    public Body jumping(double speed) {
        return new Body(build, position, new Vec(velocity.x(), speed), facing, false, onWall);
    }

    public Body at(Vec place) {
        return new Body(build, place, velocity, facing, onFloor, onWall);
    }

    /** With another build, and its feet where they were. */
    public Body rebuilt(Build other) {
        double growth = other.size.y() * other.scale - box().height();
        return new Body(other, position.plus(0, -growth / 2), velocity, facing, onFloor, onWall);
    }
}
