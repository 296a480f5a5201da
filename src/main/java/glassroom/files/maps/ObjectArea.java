package glassroom.files.maps;

import glassroom.math.Vec;
import java.util.Arrays;
import java.util.List;

/** The inside of an object, taken a row at a time. */
sealed interface ObjectArea {
    double top();

    double bottom();

    /** How many edges {@link #crossings} looks at. */
    int edges();

    /** Where a level line goes in and comes out again, from left to right. */
    double[] crossings(double y);

    /** Rounds off the error of a rotation, which would decide for a centre that lies on an edge. */
    static Vec exact(Vec point) {
        return point.snapped(0x1p-20);
    }

    record Polygon(List<Vec> corners) implements ObjectArea {
        @Override
        public double top() {
            return corners.stream().mapToDouble(Vec::y).min().orElseThrow();
        }

        @Override
        public double bottom() {
            return corners.stream().mapToDouble(Vec::y).max().orElseThrow();
        }

        @Override
        public int edges() {
            return corners.size();
        }

        @Override
        public double[] crossings(double y) {
            double[] xs = new double[corners.size()];
            int count = 0;
            Vec from = corners.get(corners.size() - 1);
            for (Vec to : corners) {
                if ((from.y() <= y) != (to.y() <= y)) {
                    xs[count++] = from.x() + (y - from.y()) * (to.x() - from.x()) / (to.y() - from.y());
                }
                from = to;
            }
            Arrays.sort(xs, 0, count);
            return Arrays.copyOf(xs, count);
        }
    }

    /** Given by its centre and its two half-axes. */
    record Ellipse(Vec centre, Vec across, Vec down) implements ObjectArea {
        Ellipse(Vec centre, Vec radii, double degrees) {
            this(centre, new Vec(radii.x(), 0).rotated(degrees), new Vec(0, radii.y()).rotated(degrees));
        }

        @Override
        public double top() {
            return centre.y() - Math.sqrt(squaredReach());
        }

        @Override
        public double bottom() {
            return centre.y() + Math.sqrt(squaredReach());
        }

        @Override
        public int edges() {
            return 2;
        }

        @Override
        public double[] crossings(double y) {
            double below = y - centre.y();
            double reach = squaredReach();
            double middle = centre.x() + below * (across.x() * across.y() + down.x() * down.y()) / reach;
            double half = Math.abs(across.cross(down)) * Math.sqrt(Math.max(0, reach - below * below)) / reach;
            return new double[] {middle - half, middle + half};
        }

        private double squaredReach() {
            return across.y() * across.y() + down.y() * down.y();
        }
    }
}
