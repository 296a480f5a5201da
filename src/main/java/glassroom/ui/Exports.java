package glassroom.ui;

import glassroom.files.export.Export;
import glassroom.files.export.Format;
import glassroom.files.export.FrameSource;
import glassroom.files.export.PlayFrames;
import glassroom.files.export.Progress;
import glassroom.files.export.RunFrames;
import glassroom.files.export.Worksheet;
import glassroom.files.scenes.Commands;
import glassroom.lesson.Lesson;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setup;
import glassroom.picture.paint.RenderOptions;
import glassroom.playback.TopicState;
import glassroom.playback.recording.RecordedPlay;
import glassroom.playback.recording.Recording;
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
    Supplier<FrameSource> diagram() {
        TopicState topicState = shell.bench().topicState();
        OptionalInt step = shell.bench().snapshot().step();
        boolean byLine = shell.bench().stepper().isByLine();
        return () -> new RunFrames(topicState.topic(), topicState.setup(), step, byLine);
    }

    Supplier<FrameSource> tickOnShow() {
        int tick = shell.bench().playback().frame().tick();
        return play(tick, tick);
    }

    Supplier<FrameSource> play(int from, int to) {
        Recording<?> recording = shell.bench().playback().recording();
        RecordedPlay play = shell.bench().snapshot().play();
        return () -> PlayFrames.of(recording, play, from, to);
    }

    void write(Supplier<FrameSource> source, Path file) {
        Supplier<Export> export = export(source, Format.of(file));
        start(file, progress -> export.get().write(file, progress));
    }

    void worksheet(int seed, int count, Path file) {
        Topic<?, ?> topic = shell.bench().topicState().topic();
        Worksheet sheet =
                new Worksheet(topic, Setup.DEFAULTS, seed, count, shell.title(), shell.preferences().language);
        start(file, progress -> sheet.write(file, progress));
    }

    void copyPicture(Supplier<FrameSource> source) {
        Supplier<Export> export = export(source, Format.PNG);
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

    private Supplier<Export> export(Supplier<FrameSource> source, Format format) {
        String title = shell.title();
        RenderOptions look = shell.look();
        return () -> new Export(source.get(), title, format.usualSize(), look.theme(), look.language());
    }
}
