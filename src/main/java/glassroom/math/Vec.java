package glassroom.math;

/** A point or an offset in the plane. */
public record Vec(double x, double y) {
    public static final Vec ZERO = new Vec(0, 0);

    /** The vector of the given length that points along a heading. */
    public static Vec polar(double degrees, double length) {
        return new Vec(Angles.cos(degrees) * length, Angles.sin(degrees) * length);
    }

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y);
    }

    public Vec plus(double dx, double dy) {
        return new Vec(x + dx, y + dy);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y;
    }

    /** Positive when {@code other} lies clockwise of this vector. */
    public double cross(Vec other) {
        return x * other.y - y * other.x;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distanceTo(Vec other) {
        return other.minus(this).length();
    }

    public boolean isZero() {
        return x == 0 && y == 0;
    }

    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y);
    }

    /** The same direction at length 1. Zero has no direction and stays zero. */
    public Vec normalized() {
        double length = length();
        return length == 0 ? ZERO : new Vec(x / length, y / length);
    }

    /** This vector, shortened to {@code most} if it is longer. */
    public Vec limited(double most) {
        return length() > most ? normalized().times(most) : this;
    }

    /** In (-180, 180], and 0 for the zero vector. */
    public double heading() {
        return Angles.atan2(y, x);
    }

    /** A quarter turn clockwise. */
    public Vec perpendicular() {
        return new Vec(-y, x);
    }

    public Vec rotated(double degrees) {
        return times(Angles.cos(degrees)).plus(perpendicular().times(Angles.sin(degrees)));
    }

    /** The point that lies the given share of the way to {@code other}. */
    public Vec toward(Vec other, double share) {
        return plus(other.minus(this).times(share));
    }

    /** The nearest point whose coordinates are multiples of {@code pitch}. */
    public Vec snapped(double pitch) {
        return new Vec(Numbers.rint(x / pitch) * pitch + 0.0, Numbers.rint(y / pitch) * pitch + 0.0);
    }
}
