package glassroom.math;

/** An upright rectangle, given by its top-left corner and its size. */
public record Box(double x, double y, double width, double height) {
    public static Box around(Vec centre, double width, double height) {
        return new Box(centre.x() - width / 2, centre.y() - height / 2, width, height);
    }

    /** The smallest box that holds all the points. */
    public static Box holding(Vec first, Vec... more) {
        Box box = around(first, 0, 0);
        for (Vec point : more) {
            box = box.union(around(point, 0, 0));
        }
        return box;
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public Vec corner() {
        return new Vec(x, y);
    }

    public Vec centre() {
        return new Vec(x + width / 2, y + height / 2);
    }

    public boolean contains(Vec point) {
        return point.x() >= x && point.x() <= right() && point.y() >= y && point.y() <= bottom();
    }

    /** Whether all of the other lies in this one. */
    public boolean holds(Box other) {
        return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
    }

    /** Whether the two share some area: touching edges do not count. */
    public boolean overlaps(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    /** The point of this box that is nearest to the given one. */
    public Vec nearest(Vec point) {
        return new Vec(Numbers.clamp(point.x(), x, right()), Numbers.clamp(point.y(), y, bottom()));
    }

    /** Larger by {@code margin} on every side, or smaller if that is negative. */
    public Box grown(double margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    public Box moved(Vec offset) {
        return new Box(x + offset.x(), y + offset.y(), width, height);
    }

    /** Moved as little as it takes to lie in {@code limits}, and centred along a side that is too long for that. */
    public Box keptIn(Box limits) {
        return new Box(
                keptIn(x, width, limits.x, limits.width), keptIn(y, height, limits.y, limits.height), width, height);
    }

    private static double keptIn(double start, double size, double limitStart, double limitSize) {
        double slack = limitSize - size;
        return slack < 0 ? limitStart + slack / 2 : Numbers.clamp(start, limitStart, limitStart + slack);
    }

    /** The part of this box that lies in {@code limits}. */
    public Box within(Box limits) {
        return holding(limits.nearest(corner()), limits.nearest(new Vec(right(), bottom())));
    }

    public Box union(Box other) {
        double left = Math.min(x, other.x);
        double top = Math.min(y, other.y);
        return new Box(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    /** The box that lies the given share of the way to {@code other}. */
    public Box toward(Box other, double share) {
        return around(
                centre().toward(other.centre(), share),
                Numbers.lerp(width, other.width, share),
                Numbers.lerp(height, other.height, share));
    }

    /** Whether the segment touches this box, edges and corners included. */
    public boolean touches(Vec from, Vec to) {
        if (Math.max(from.x(), to.x()) < x
                || Math.min(from.x(), to.x()) > right()
                || Math.max(from.y(), to.y()) < y
                || Math.min(from.y(), to.y()) > bottom()) {
            return false;
        }
        // Measured from the two midpoints, so that swapping the ends gives the very same numbers.
        Vec along = to.minus(from);
        double reach = Math.abs(along.y()) * width / 2 + Math.abs(along.x()) * height / 2;
        return Math.abs(along.cross(centre().minus(from.plus(to).times(0.5)))) <= reach;
    }
}
