package glassroom.cli;

import glassroom.chapters.Chapters;
import glassroom.files.scenes.Scene;
import glassroom.files.scenes.SceneFile;
import glassroom.lesson.Topic;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "open", description = "${bundle:cli.open}")
final class OpenCommand extends SceneCommand {
    @Option(names = "--step", paramLabel = "N", descriptionKey = "cli.step")
    @Nullable
    String step;

    @Option(names = "--ticks", paramLabel = "N", descriptionKey = "cli.ticks.open")
    @Nullable
    String ticks;

    /** The window plays it, and must not wait for that to be done twice. */
    @Override
    Scene read(Path file) {
        return SceneFile.readUnplayed(file);
    }

    @Override
    public void run() {
        Scene start = start(Chapters::lesson, Scene::lesson);
        if (inputs.isEmpty()
                && Stream.of(sceneFile, saveFile, title, step, ticks).allMatch(Objects::isNull)) {
            cli.open(start.lesson(), null, null);
            return;
        }
        Scene scene;
        if (start.lesson() instanceof Topic) {
            forbid(ticks, "--ticks", start.lesson());
            scene = stepped(start, step);
        } else {
            forbid(step, "--step", start.lesson());
            scene = ticks == null ? edited(start) : played(start, ticks);
        }
        save(scene);
        cli.open(null, scene, saveFile == null ? null : Path.of(saveFile));
    }
}
