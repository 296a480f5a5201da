package glassroom.ui.documents;

import glassroom.files.scenes.Scene;
import glassroom.files.scenes.SceneFile;
import glassroom.files.work.EarlierWork.Entry;
import glassroom.files.work.Thumbnail;
import glassroom.lesson.Game;
import glassroom.picture.paint.RenderOptions;
import glassroom.text.Names;
import glassroom.text.Text;
import glassroom.ui.controls.Appearance;
import glassroom.ui.controls.Notice;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.apache.commons.lang3.time.DurationFormatUtils;
import org.jspecify.annotations.Nullable;

/** Reads and paints entries of the earlier work off the UI thread, one at a time, and only those that are in sight. */
final class Previews {
    static final double WIDTH_EM = 20;
    static final double HEIGHT_EM = 8;

    /** Painted larger than it is shown, so that thin lines survive. */
    private static final int DENSITY = 2;

    record Preview(@Nullable Image image, Text heading, Text detail) {
        static final Preview WAITING = new Preview(null, Text.plain("…"), Text.NONE);
    }

    private record Request(Entry entry, BooleanSupplier wanted, Consumer<Preview> show) {}

    private final RenderOptions look;
    private final Map<Entry, Preview> made = new HashMap<>();
    private final Queue<Request> waiting = new ArrayDeque<>();
    private boolean busy;

    Previews(Appearance appearance) {
        look = appearance.options();
    }

    void request(Entry entry, BooleanSupplier wanted, Consumer<Preview> show) {
        if (made.containsKey(entry)) {
            show.accept(made.get(entry));
        } else {
            waiting.add(new Request(entry, wanted, show));
            serve();
        }
    }

    void close() {
        waiting.clear();
    }

    private void serve() {
        while (!busy && !waiting.isEmpty()) {
            Request next = waiting.element();
            if (next.wanted().getAsBoolean() && !made.containsKey(next.entry())) {
                busy = true;
                var unused = CompletableFuture.supplyAsync(() -> preview(next.entry()))
                        .thenAcceptAsync(preview -> take(next.entry(), preview), Platform::runLater);
            } else if (waiting.remove().wanted().getAsBoolean()) {
                next.show().accept(made.getOrDefault(next.entry(), Preview.WAITING));
            }
        }
    }

    private void take(Entry entry, Preview preview) {
        made.put(entry, preview);
        busy = false;
        serve();
    }

    private Preview preview(Entry entry) {
        try {
            Scene scene = SceneFile.readUnplayed(entry.file());
            Text kind = Text.of(
                    "work.earlier.kind." + Names.of(entry.kind()),
                    scene.game().text("name"),
                    scene.lesson().text("name"),
                    DurationFormatUtils.formatDuration(
                            1000L * scene.play().lastTick() / Game.TICKS_PER_SECOND, "m:ss"));
            return scene.title().isEmpty()
                    ? new Preview(image(entry, scene), kind, Text.NONE)
                    : new Preview(image(entry, scene), Text.plain(scene.title()), kind);
        } catch (RuntimeException | OutOfMemoryError problem) {
            return new Preview(
                    null, Text.of("work.earlier.unreadable"), Notice.of(problem).text());
        }
    }

    private Image image(Entry entry, Scene scene) {
        int width = (int) (DENSITY * WIDTH_EM * look.em());
        int height = (int) (DENSITY * HEIGHT_EM * look.em());
        int[] pixels = Thumbnail.paint(entry.kind(), scene, width, height, look.theme(), look.language())
                .getRGB(0, 0, width, height, null, 0, width);
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return image;
    }
}
