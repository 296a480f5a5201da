package glassroom.ui;

import glassroom.files.export.Export;
import glassroom.files.export.Format;
import glassroom.files.export.PlayReel;
import glassroom.files.export.Progress;
import glassroom.files.export.Reel;
import glassroom.files.export.RunReel;
import glassroom.files.export.Worksheet;
import glassroom.files.scenes.Commands;
import glassroom.lesson.Lesson;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setup;
import glassroom.picture.paint.Look;
import glassroom.playback.Desk;
import glassroom.playback.Recording;
import glassroom.playback.Snapshot;
import glassroom.text.Text;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Exports what the window shows. Each method takes what it needs at once, so that play can go on meanwhile. */
record Exports(Shell shell) {
    Supplier<Reel> diagram() {
        Desk desk = shell.bench().desk();
        OptionalInt step = shell.bench().snapshot().step();
        boolean byLine = shell.bench().stepper().isByLine();
        return () -> new RunReel(desk.topic(), desk.setup(), step, byLine);
    }

    Supplier<Reel> tickOnShow() {
        int tick = shell.bench().playback().frame().tick();
        return play(tick, tick);
    }

    Supplier<Reel> play(int from, int to) {
        Recording<?> recording = shell.bench().playback().recording();
        Snapshot.Play play = shell.bench().snapshot().play();
        return () -> PlayReel.of(recording, play, from, to);
    }

    void write(Supplier<Reel> reel, Path file) {
        Supplier<Export> export = export(reel, Format.of(file));
        start(file, progress -> export.get().write(file, progress));
    }

    void worksheet(int seed, int count, Path file) {
        Topic<?, ?> topic = shell.bench().desk().topic();
        Worksheet sheet =
                new Worksheet(topic, Setup.DEFAULTS, seed, count, shell.title(), shell.preferences().language);
        start(file, progress -> sheet.write(file, progress));
    }

    void copyPicture(Supplier<Reel> reel) {
        Supplier<Export> export = export(reel, Format.PNG);
        shell.inBackground(() -> new Image(new ByteArrayInputStream(export.get().png())), image -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
            shell.announce(Text.of("files.copied.picture"));
        });
    }

    void copyCommand() {
        Lesson lesson = shell.sceneOnShow().lesson();
        OptionalInt step = lesson instanceof Topic ? shell.bench().snapshot().step() : OptionalInt.empty();
        shell.attempt(() -> {
            Panes.copy(Commands.opening(lesson, shell.bench().setup(lesson), step));
            shell.announce(Text.of("files.copied.command"));
        });
    }

    /** @param write writes the file, and returns a sentence on it */
    void start(Path file, Function<Progress, Text> write) {
        shell.jobs().start(new Job(Text.of("files.writing", file.getFileName()), true), write, shell::announce);
    }

    private Supplier<Export> export(Supplier<Reel> reel, Format format) {
        String title = shell.title();
        Look look = shell.look();
        return () -> new Export(reel.get(), title, format.usualSize(), look.theme(), look.language());
    }
}
