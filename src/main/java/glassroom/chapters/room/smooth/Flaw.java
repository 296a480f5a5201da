package glassroom.chapters.room.smooth;

import glassroom.algo.room.StringPulling;
import glassroom.math.Vec;
import glassroom.text.Names;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * The first thing that is wrong with a pulled path. Any choice of the waypoints is right that keeps both ends, skips
 * only along clear lines, and keeps none that the rule would drop.
 *
 * @param from with {@code to}, the line that the flaw is about, or else twice the point
 */
record Flaw(Kind kind, Vec from, Vec to) {
    enum Kind {
        ENDS,
        STRAY,
        BLOCKED,
        NEEDLESS
    }

    /** In cells. A slanting line this near to the limit may be called either way, since its gap is rounded. */
    private static final double SLACK = 1e-7;

    static Optional<Flaw> of(SmoothInput input, List<Vec> answer) {
        List<Vec> path = input.path();
        if (path.isEmpty()) {
            return answer.stream().findFirst().map(point -> new Flaw(Kind.STRAY, point, point));
        }
        Vec goal = path.get(path.size() - 1);
        if (answer.isEmpty()
                || !isSame(answer.get(0), path.get(0), input)
                || !isSame(answer.get(answer.size() - 1), goal, input)) {
            return Optional.of(new Flaw(Kind.ENDS, path.get(0), goal));
        }
        int last = 0;
        for (Vec point : answer.subList(1, answer.size())) {
            int index = last + 1;
            while (index < path.size() && !isSame(path.get(index), point, input)) {
                index++;
            }
            Vec from = path.get(last);
            if (index == path.size()) {
                return Optional.of(new Flaw(Kind.STRAY, point, point));
            } else if (index > last + 1 && !isClear(input, from, path.get(index), -SLACK)) {
                return Optional.of(new Flaw(Kind.BLOCKED, from, path.get(index)));
            } else if (index + 1 < path.size() && isClear(input, from, path.get(index + 1), SLACK)) {
                return Optional.of(new Flaw(Kind.NEEDLESS, point, point));
            }
            last = index;
        }
        return Optional.empty();
    }

    private static boolean isSame(Vec one, Vec other, SmoothInput input) {
        return one.distanceTo(other) <= SLACK * input.cellSize();
    }

    private static boolean isClear(SmoothInput input, Vec from, Vec to, double slack) {
        boolean isExact = from.x() == to.x() || from.y() == to.y();
        double radius = Math.max(0, input.radius() + (isExact ? 0 : slack * input.cellSize()));
        return StringPulling.isClear(from, to, radius, input.walls(), input.cellSize());
    }

    Text sentence(SmoothInput input) {
        if (kind != Kind.BLOCKED) {
            return Text.of("smooth.flaw." + Names.of(kind), from, to);
        }
        double gap = input.gap(from, to, input.nearestWall(from, to).orElseThrow());
        return gap == 0
                ? Text.of("smooth.flaw.through", from, to)
                : Text.of("smooth.flaw.blocked", from, to, gap, input.radius());
    }
}
