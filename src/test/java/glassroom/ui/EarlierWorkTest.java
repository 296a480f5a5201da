package glassroom.ui;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.files.scenes.Launch;
import glassroom.files.scenes.SceneFile;
import glassroom.files.work.EarlierWork.Entry;
import glassroom.files.work.SavedFile;
import glassroom.lesson.Game;
import glassroom.lesson.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.image.ImageView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever replaces something that the user made can be undone, and can be brought back after a restart. */
class EarlierWorkTest extends SessionRig {
    private static final Topic<?, ?> PATH = Chapters.topic("path");
    private static final String MAZE = "..#../.##../.....";

    @TempDir
    Path folder;

    @Test
    void aMapThatAnotherReplacedComesBackWithoutTouchingTheGame() throws IOException {
        Shell first = launch();
        set(first, PATH, "grid=" + MAZE);
        open(first, Files.writeString(folder.resolve("other.txt"), ".#.\n...\n"));
        assertThat(typed(first, "grid")).isEqualTo(".#./...");
        Shell shell = restart(first);
        set(shell, Chapters.game("room"), "enemySpeed=33");

        interact(() -> EarlierWorkDialog.show(shell));
        await(() -> lookup("Room: your Path diagram").tryQuery().isPresent());
        assertThat(read(() -> lookup(".thumbnail .image-view").queryAllAs(ImageView.class).stream()
                        .anyMatch(view -> view.getImage() != null)))
                .isTrue();
        answer("Bring back");

        assertThat(typed(settled(shell), "grid")).isEqualTo(MAZE);
        Game<?> room = Chapters.game("room");
        assertThat(read(() -> shell.bench().setup(room).typed(room.setting("enemySpeed"))))
                .isEqualTo("33");
    }

    @Test
    void lookingAtEarlierWorkDestroysNoneAndAddsNothingTwice() {
        Shell shell = launch();
        set(shell, VISION, "range=123");
        act(shell, () -> new Opener(shell).open(scene(VISION, "range=50"), null));

        for (int look = 0; look < 12; look++) {
            Entry newest = earlierWork(shell).get(0);
            act(shell, () -> new Opener(shell).bringBack(newest));
            assertThat(typed(shell, "range")).isEqualTo(look % 2 == 0 ? "123" : "50");
        }

        assertThat(earlierWork(shell)).hasSize(2);
    }

    @Test
    void openingASceneIsUndoneWithItsTitleAndItsFile() {
        Path mine = folder.resolve("mine.glassroom");
        Path other = folder.resolve("other.glassroom");
        SceneFile.write(scene(VISION, "range=123").titled("Mine"), mine);
        SceneFile.write(scene(PATH, "grid=" + MAZE).titled("Other"), other);
        Shell shell = launch();
        open(shell, mine);
        open(shell, other);

        act(shell, () -> shell.bench().undo());
        assertThat(typed(shell, "range")).isEqualTo("123");
        assertThat(read(shell::title)).isEqualTo("Mine");
        assertThat(read(() -> shell.ownDocument().flatMap(Document::file).flatMap(SavedFile::path)))
                .contains(mine);

        act(shell, () -> shell.bench().redo());
        assertThat(typed(shell, "grid")).isEqualTo(MAZE);
        assertThat(read(() -> shell.ownDocument().flatMap(Document::file).flatMap(SavedFile::path)))
                .contains(other);
    }

    @Test
    void workThatALaunchReplacedUnseenIsListedAndCanBeUndone() {
        Shell first = launch();
        set(first, VISION, "range=123");
        quit(first);

        Shell shell = launch(Launch.of(VISION, VISION.read("range=50")));

        assertThat(notice(shell)).contains("Earlier work");
        assertThat(earlierTexts(shell)).singleElement().asString().contains("\"123\"");
        act(shell, () -> shell.bench().undo());
        assertThat(typed(shell, "range")).isEqualTo("123");
        act(shell, () -> shell.bench().redo());
        assertThat(typed(shell, "range")).isEqualTo("50");
    }

    @Test
    void aChapterThatWasOnlyLookedAtIsNoWork() {
        Shell first = launch();
        interact(() -> first.bench()
                .topics()
                .open(first.bench().topicState().topic().examples().get(1)));
        quit(first);

        Shell shell = launch(Launch.of(VISION, VISION.read("range=50")));

        assertThat(earlierWork(shell)).isEmpty();
        assertThat(read(() -> shell.bench().canUndo())).isFalse();
    }

    @Test
    void aSecondWindowsWorkIsReachedFromTheFirst() {
        launch();
        set(launch(), VISION, "range=222");
        quitAll();
        Shell shell = launch();

        List<Entry> entries = earlierWork(shell);
        assertThat(entries).hasSize(1);
        act(shell, () -> new Opener(shell).bringBack(entries.get(0)));

        assertThat(typed(shell, "range")).isEqualTo("222");
    }

    @Test
    void theBackupsOfTheFirstReleaseAreListed() throws IOException {
        Path window = Files.createDirectories(home.resolve("window-1"));
        String backup = """
                {"glassroom": 1, "open": "vision", "topics": {"vision": {"settings": {"range": "77"}}}}""";
        Files.writeString(window.resolve("replaced.glassroom"), "{\"glassroom\": 1, \"open\": \"room\"}");
        Files.writeString(window.resolve("replaced-7.glassroom"), backup);

        assertThat(earlierTexts(launch())).containsExactly(backup);
    }

    @Test
    void anEntryIsDeletedOnlyAfterAQuestion() {
        Shell shell = launch();
        set(shell, VISION, "range=123");
        set(shell, VISION, "range=50");
        interact(() -> EarlierWorkDialog.show(shell));

        answer("Delete…");
        answer("Cancel");
        assertThat(earlierWork(shell)).hasSize(1);
        answer("Delete…");
        answer("Delete");
        assertThat(earlierWork(shell)).isEmpty();
    }
}
