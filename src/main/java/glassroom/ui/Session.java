package glassroom.ui;

import glassroom.chapters.Chapters;
import glassroom.files.scenes.Launch;
import glassroom.files.scenes.Scene;
import glassroom.files.work.AutosaveFolder;
import glassroom.lesson.Chapter;
import glassroom.lesson.Lesson;
import glassroom.lesson.Topic;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.stage.Stage;

/** One run of the window: it comes back as it was left, shows what was asked for, and is kept until it closes. */
final class Session {
    private final Shell shell;

    /** @param home finds the folder of all windows' work, which is made if need be */
    Session(Stage stage, Launch launch, Supplier<Path> home) {
        Optional<AutosaveFolder> folder = claim(home);
        Scene scene = launch.scene();
        Lesson lesson = scene == null ? launch.lesson() : scene.lesson();
        Chapter chapter = Optional.ofNullable(lesson)
                .map(Chapters::of)
                .or(() -> folder.flatMap(AutosaveFolder::lastChapter))
                .orElse(Chapters.ALL.get(0));
        shell = new Shell(stage, chapter, folder);
        shell.storage().start(launch.language());
        Opener opener = new Opener(shell);
        if (scene != null) {
            opener.open(scene, launch.file());
        } else {
            shell.open(chapter, () -> Optional.ofNullable(lesson).ifPresent(this::reveal));
            Optional.ofNullable(launch.file()).ifPresent(opener::open);
        }
        shell.show();
    }

    Shell shell() {
        return shell;
    }

    /** Done when the last of the work is on disk. */
    CompletableFuture<Void> end() {
        shell.jobs().running().forEach(shell.jobs()::remove);
        return shell.storage().stop();
    }

    private void reveal(Lesson lesson) {
        if (lesson instanceof Topic<?, ?> topic
                && !shell.bench().topicState().topic().equals(topic)) {
            shell.bench().topics().select(topic);
        }
        shell.reveal(lesson);
    }

    private static Optional<AutosaveFolder> claim(Supplier<Path> home) {
        try {
            return Optional.of(AutosaveFolder.claim(home.get()));
        } catch (IOException | InvalidPathException unusable) {
            return Optional.empty();
        }
    }
}
