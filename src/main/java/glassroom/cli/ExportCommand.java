package glassroom.cli;

import glassroom.chapters.Chapters;
import glassroom.files.export.Export;
import glassroom.files.export.Format;
import glassroom.files.export.FrameSource;
import glassroom.files.export.PlayFrames;
import glassroom.files.export.RunFrames;
import glassroom.files.export.Size;
import glassroom.files.scenes.Scene;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.picture.Theme;
import glassroom.text.BadInput;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "${bundle:cli.export}")
final class ExportCommand extends SceneCommand {
    @Option(
            names = {"-o", "--out"},
            required = true,
            paramLabel = "FILE",
            descriptionKey = "cli.export.out")
    String out = "";

    @Option(names = "--step", paramLabel = "N", descriptionKey = "cli.step")
    @Nullable
    String step;

    @Option(names = "--by-line", descriptionKey = "cli.export.byLine")
    boolean byLine;

    @Option(names = "--ticks", paramLabel = "N", descriptionKey = "cli.ticks")
    @Nullable
    String ticks;

    @Option(names = "--from", paramLabel = "N", descriptionKey = "cli.export.from")
    @Nullable
    String from;

    @Option(names = "--size", paramLabel = "WxH", descriptionKey = "cli.export.size")
    @Nullable
    String size;

    @Option(names = "--theme", paramLabel = "light|dark", descriptionKey = "cli.export.theme")
    String theme = "light";

    @Mixin
    final Output output = new Output();

    @Override
    void claimOutputs(Overwrites files) {
        files.writing("--out", out);
    }

    @Override
    public void run() {
        Path file = Path.of(out);
        Format format = Format.of(file);
        Size pixels = size == null ? format.usualSize() : Size.parse(size);
        Theme colours = Types.choice(Theme.class).read("--theme", theme);
        Scene start = start(Chapters::lesson, Scene::lesson);
        Scene scene;
        FrameSource source;
        if (start.lesson() instanceof Topic<?, ?> topic) {
            forbid(ticks, "--ticks", topic);
            forbid(from, "--from", topic);
            if (step != null && !format.isStill()) {
                throw new BadInput("cli.error.stepOfRun");
            }
            scene = stepped(start, step);
            source = new RunFrames(topic, scene.setup(), scene.snapshot().step(), byLine);
        } else {
            forbid(step, "--step", start.lesson());
            scene = played(start, ticks);
            int first = from == null ? 0 : new Type.Whole(0, scene.play().tick()).read("--from", from);
            source = PlayFrames.of(scene.game(), scene.play(), first);
        }
        Export export = new Export(source, scene.title(), pixels, colours, cli.language());
        output.report(cli, file, export.write(file, cli.progress(), () -> save(scene)));
    }
}
