package glassroom.ui.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Slider;
import org.jspecify.annotations.Nullable;

/** Binds controls to a model that has no properties: each frame, whatever has changed is passed on. */
public final class Watches {
    private final List<Runnable> checks = new ArrayList<>();
    private boolean quiet;

    /** Calls {@code show} in the next frame, and then whenever the value is no longer equal to the last. */
    public <T> void on(Supplier<T> value, Consumer<T> show) {
        AtomicReference<@Nullable T> shown = new AtomicReference<>();
        always(() -> {
            T now = value.get();
            if (!now.equals(shown.getAndSet(now))) {
                show.accept(now);
            }
        });
    }

    public void always(Runnable check) {
        checks.add(check);
    }

    public void check() {
        checks.forEach(Runnable::run);
    }

    public void clear() {
        checks.clear();
    }

    /** Keeps a switch at the model's value, and passes on the user's changes to it. */
    public void bind(BooleanProperty control, BooleanSupplier model, Consumer<Boolean> changed) {
        always(() -> quietly(() -> control.set(model.getAsBoolean())));
        control.addListener((property, was, now) -> unlessQuiet(() -> changed.accept(now)));
    }

    /** Keeps a slider at the model's value, and passes on the user's changes to it. */
    public void bind(Slider slider, DoubleSupplier model, DoubleConsumer changed) {
        always(() -> quietly(() -> slider.setValue(slider.isPressed() ? slider.getValue() : model.getAsDouble())));
        slider.valueProperty()
                .addListener((property, was, now) -> unlessQuiet(() -> changed.accept(now.doubleValue())));
    }

    /** Keeps a slider's ends at the model's. */
    public void range(Slider slider, IntSupplier least, IntSupplier most) {
        always(() -> quietly(() -> {
            slider.setMin(least.getAsInt());
            slider.setMax(Math.max(least.getAsInt() + 1, most.getAsInt()));
        }));
    }

    private void quietly(Runnable update) {
        quiet = true;
        try {
            update.run();
        } finally {
            quiet = false;
        }
    }

    private void unlessQuiet(Runnable command) {
        if (!quiet) {
            command.run();
        }
    }
}
