package glassroom.ui;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.files.scenes.SceneFile;
import glassroom.files.work.SavedFile;
import glassroom.lesson.input.Gesture;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saving never puts other content over a good file unasked, and quitting drops no file that is being written. */
class SavingTest extends SessionRig {
    private Path file;

    @BeforeEach
    void writeAGoodFile(@TempDir Path folder) {
        file = folder.resolve("lesson.glassroom");
        SceneFile.write(scene(VISION, "range=123"), file);
    }

    @Test
    void anUnchangedFileIsSavedOverWithNoQuestionEvenAfterARestart() {
        Shell shell = restart(opened());
        set(shell, VISION, "range=50");
        Saver saver = new Saver(shell, new Chooser(shell));

        act(shell, () -> {
            saver.save();
            shell.bench().settings().open(VISION, VISION.read("range=60"));
            saver.save();
        });

        assertThat(text(file)).contains("\"60\"");
    }

    @Test
    void aFileThatChangedOnDiskIsReplacedOnlyIfTheUserSaysSoAndIsKept() {
        Shell shell = opened();
        SceneFile.write(scene(VISION, "range=77"), file);
        String theirs = text(file);

        save(shell);
        answer("Cancel");
        assertThat(file).hasContent(theirs);

        save(shell);
        answer("Replace");
        await(() -> text(file).contains("\"123\""));
        assertThat(earlierTexts(shell)).contains(theirs);
    }

    @Test
    void afterADamagedAutosaveTheChapterHasNoFileToOverwrite() throws IOException {
        quit(opened());
        Files.writeString(home.resolve("window-1/room.glassroom"), "{\"glassroom\": 1, \"op");

        Shell shell = launch();
        assertThat(savedFile(shell)).isEmpty();
        assertThat(savedFile(restart(shell))).isEmpty();
    }

    @Test
    void fortyMinutesOfPlayComeBackWhole() throws IOException {
        Shell shell = restart(playedUntil(144_000));

        assertThat(read(() -> shell.bench().playback().frame().tick())).isEqualTo(144_000);
        assertThat(savedFile(shell)).isPresent();
    }

    @Test
    void playTooLongToSaveNeverCostsTheFileItsPlayUnasked() throws IOException {
        Shell shell = playedUntil(SceneFile.MOST_TICKS);
        String good = text(file);
        earlierWork(shell);
        interact(() -> {
            shell.bench().game().tickForward();
            shell.bench().touch(Chapters.game("room"), new Gesture.Drag("player", new Vec(90, 90)));
        });

        save(shell);
        answer("Cancel");
        Shell later = restart(shell);

        assertThat(file).hasContent(good);
        assertThat(notice(later)).contains("starts afresh");
        assertThat(savedFile(later)).isEmpty();
        assertThat(earlierTexts(later)).singleElement().asString().contains("\"drag\":\"player\"");
        assertThat(notice(restart(later))).isEmpty();
    }

    @Test
    void quittingWaitsForAnExport() {
        Shell shell = launch();
        CompletableFuture<Text> export = new CompletableFuture<>();
        interact(() -> new Exports(shell).start(file, progress -> export.join()));

        interact(() -> shell.stage().fireEvent(new WindowEvent(shell.stage(), WindowEvent.WINDOW_CLOSE_REQUEST)));
        answer("Don't quit");
        interact(shell.quitter()::quit);
        assertThat(read(() -> lookup("#prompt").tryQuery())).isPresent();
        assertThat(shell.stage().isShowing()).isTrue();
        export.complete(Text.NONE);

        await(() -> !shell.stage().isShowing());
    }

    @Test
    void anExportThatFailsCallsOffTheQuitThatWaitedForIt() {
        Shell shell = launch();
        CompletableFuture<Text> export = new CompletableFuture<>();
        interact(() -> new Exports(shell).start(file, progress -> {
            export.join();
            throw new OutOfMemoryError();
        }));

        interact(shell.quitter()::quit);
        export.complete(Text.NONE);

        assertThat(notice(settled(shell))).contains("not enough memory");
        earlierWork(shell);
        assertThat(shell.stage().isShowing()).isTrue();
    }

    private Shell opened() {
        Shell shell = launch();
        open(shell, file);
        return shell;
    }

    private Shell playedUntil(int tick) throws IOException {
        Files.writeString(file, """
                {"glassroom": 1, "open": "room", "game": {"tick": %d, "play": [{"tick": %d, "drag": "player", "to": [200, 80]}]}}
                """.formatted(tick, tick - 100));
        return opened();
    }

    private void save(Shell shell) {
        act(shell, new Saver(shell, new Chooser(shell))::save);
    }

    private Optional<SavedFile> savedFile(Shell shell) {
        return read(() -> shell.ownDocument().flatMap(Document::file));
    }
}
