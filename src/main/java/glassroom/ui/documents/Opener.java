package glassroom.ui.documents;

import glassroom.files.Digest;
import glassroom.files.export.Progress;
import glassroom.files.scenes.Scene;
import glassroom.files.scenes.SceneFile;
import glassroom.files.work.Autosaved;
import glassroom.files.work.EarlierWork;
import glassroom.files.work.OwnParts;
import glassroom.files.work.SavedFile;
import glassroom.lesson.Chapter;
import glassroom.lesson.Game;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Grid;
import glassroom.playback.ReplacedWork;
import glassroom.playback.Workbench;
import glassroom.text.BadInput;
import glassroom.text.Text;
import glassroom.ui.controls.Appearance;
import glassroom.ui.controls.Dialogs;
import glassroom.ui.controls.FrameLoop;
import glassroom.ui.controls.Job;
import glassroom.ui.controls.Jobs;
import glassroom.ui.controls.Notices;
import glassroom.ui.documents.Documents.Loaded;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Opens files, scenes and earlier work. The window stays alive meanwhile, and what it shows stays until all is ready. */
public record Opener(
        Workspace workspace,
        Appearance appearance,
        FrameLoop frameLoop,
        Notices notices,
        Jobs jobs,
        Dialogs dialogs,
        Storage storage) {
    private record Ready(Loaded loaded, Optional<SavedFile> file, Optional<Autosaved> unread) {}

    /** Opens a scene, a map or a scenario file. */
    public void open(Path file) {
        jobs.run(() -> SceneFile.isScene(file), isScene -> {
            if (isScene) {
                open(Text.plain(file.getFileName()), file, progress -> load(file, progress));
            } else {
                new MapOpener(workspace, appearance, frameLoop, notices, jobs, dialogs, storage.recent()).open(file);
            }
        });
    }

    /** Opens a scene that has been read. The file is where it is saved, if it is. */
    public void open(Scene scene, @Nullable Path file) {
        Text name = file == null ? scene.lesson().text("name") : Text.plain(file.getFileName());
        open(name, file, progress -> file == null ? Loaded.of(scene, progress) : load(scene, file, progress));
    }

    /** Makes the diagram's map the game's own. */
    void playDiagramMap() {
        Workbench bench = workspace.bench();
        Game<?> game = bench.chapter().game();
        Grid grid =
                bench.topicState().setup().get(bench.topicState().topic().map().orElseThrow());
        List<Setting<?>> starts = game.settings().stream()
                .filter(setting -> setting.effect() == Setting.Effect.START)
                .toList();
        notices.attempt(() -> bench.settings()
                .open(
                        game,
                        bench.setup(game)
                                .taking(starts, Setup.DEFAULTS)
                                .with(game.map().orElseThrow(), grid)));
    }

    /** Only what the entry holds is replaced, and the entry itself stays. */
    public void bringBack(EarlierWork.Entry entry) {
        Text name = Text.of("work.earlier.one");
        if (entry.kind() == ReplacedWork.Kind.SCENE) {
            open(
                    name,
                    null,
                    progress -> Loaded.of(SceneFile.readUnplayed(entry.file()).paused(), progress));
            return;
        }
        jobs.start(opening(name), progress -> load(entry.file(), progress), loaded -> {
            Scene scene = loaded.scene();
            workspace.open(scene.snapshot().chapter(), () -> {
                if (scene.lesson() instanceof Topic) {
                    workspace
                            .bench()
                            .topics()
                            .open(scene.snapshot().topicStates().get(0));
                } else {
                    workspace
                            .bench()
                            .openPlay(
                                    entry.kind() == ReplacedWork.Kind.GAME
                                            ? OwnParts.shown(loaded.play())
                                            : loaded.play());
                }
                workspace.reveal(scene.lesson());
            });
        });
    }

    private void open(Text name, @Nullable Path file, Function<Progress, Loaded> load) {
        Set<Chapter> ready = workspace.documents().all().stream()
                .map(document -> document.bench().chapter())
                .collect(Collectors.toSet());
        Job job = opening(name);
        // A window that was started on this scene has nothing else to show yet.
        job.ifNotDone(
                failure -> workspace.documents().show(workspace.documents().chapter(), () -> {}));
        jobs.start(
                job,
                progress -> {
                    Optional<SavedFile> saved = Optional.ofNullable(file)
                            .flatMap(path -> Digest.of(path).map(digest -> SavedFile.of(path, digest)));
                    Loaded loaded = load.apply(progress);
                    Chapter chapter = loaded.scene().snapshot().chapter();
                    return new Ready(loaded, saved, ready.contains(chapter) ? Optional.empty() : unread(chapter));
                },
                opened -> {
                    Optional.ofNullable(file).ifPresent(storage.recent()::add);
                    workspace.documents().open(opened.loaded(), opened.file(), opened.unread());
                    Scene scene = opened.loaded().scene();
                    workspace.open(scene.snapshot().chapter());
                    workspace.reveal(scene.lesson());
                });
    }

    private Optional<Autosaved> unread(Chapter chapter) {
        try {
            return storage.autosaved(chapter);
        } catch (BadInput damaged) {
            // There is nothing to undo to, but the file still goes to the earlier work.
            return Optional.empty();
        }
    }

    private static Job opening(Text name) {
        return new Job(Text.of("work.opening", name), false);
    }

    private static Loaded load(Path file, Progress progress) {
        return load(SceneFile.readUnplayed(file), file, progress);
    }

    private static Loaded load(Scene scene, Path file, Progress progress) {
        try {
            return Loaded.of(scene, progress);
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException refused) {
            // The slower reading names the line that the game cannot take.
            SceneFile.read(file);
            throw refused;
        }
    }
}
