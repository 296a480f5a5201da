package glassroom.lesson.check;

import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** Collects simpler forms of an input, each with one of its parts made smaller or rounder. */
public final class Simpler<I> {
    private final List<I> inputs = new ArrayList<>();

    /** Nearer to zero. */
    public Simpler<I> whole(int value, IntFunction<I> with) {
        for (int smaller : new LinkedHashSet<>(List.of(0, value / 2, value - Integer.signum(value)))) {
            if (smaller != value) {
                inputs.add(with.apply(smaller));
            }
        }
        return this;
    }

    /** Rounder: zero, or a multiple of 100, 10 or 1. */
    public Simpler<I> number(double value, DoubleFunction<I> with) {
        for (double pitch : new double[] {Double.MAX_VALUE, 100, 10, 1}) {
            double rounder = Numbers.rint(value / pitch) * pitch + 0.0;
            if (rounder == value) {
                break;
            }
            inputs.add(with.apply(rounder));
        }
        return this;
    }

    public Simpler<I> vector(Vec value, Function<Vec, I> with) {
        return number(value.x(), x -> with.apply(new Vec(x, value.y())))
                .number(value.y(), y -> with.apply(new Vec(value.x(), y)));
    }

    /** With one item fewer. */
    public <T> Simpler<I> list(List<T> items, Function<List<T>, I> with) {
        for (int index = 0; index < items.size(); index++) {
            List<T> fewer = new ArrayList<>(items);
            fewer.remove(index);
            inputs.add(with.apply(List.copyOf(fewer)));
        }
        return this;
    }

    /** With all of its cells made plain floor, or one of them. */
    public Simpler<I> cleared(Grid grid, Function<Grid, I> with) {
        Grid bare = Grid.of(grid.width(), grid.height(), (x, y) -> Grid.FLOOR);
        if (!bare.equals(grid)) {
            inputs.add(with.apply(bare));
        }
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (grid.weight(x, y) != Grid.FLOOR) {
                    inputs.add(with.apply(grid.with(new Cell(x, y), Grid.FLOOR)));
                }
            }
        }
        return this;
    }

    public Simpler<I> also(List<I> more) {
        inputs.addAll(more);
        return this;
    }

    public List<I> all() {
        return List.copyOf(inputs);
    }

    /** Those that are still fair to ask. */
    public List<I> where(Predicate<I> fair) {
        return inputs.stream().filter(fair).toList();
    }
}
