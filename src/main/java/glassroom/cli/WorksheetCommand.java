package glassroom.cli;

import glassroom.chapters.Chapters;
import glassroom.files.export.Worksheet;
import glassroom.files.scenes.Scene;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "worksheet", description = "${bundle:cli.worksheet}")
final class WorksheetCommand extends SceneCommand {
    @Option(
            names = {"-o", "--out"},
            required = true,
            paramLabel = "FILE",
            descriptionKey = "cli.worksheet.out")
    String out = "";

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "cli.worksheet.seed")
    String seed = "1";

    @Option(names = "--count", paramLabel = "N", descriptionKey = "cli.worksheet.count")
    String count = Integer.toString(Worksheet.USUAL_COUNT);

    @Mixin
    final Output output = new Output();

    @Override
    String outFile() {
        return out;
    }

    @Override
    public void run() {
        Scene scene = start(Chapters::topic, SceneCommand::topicOf);
        Topic<?, ?> topic = (Topic<?, ?>) scene.lesson();
        int edition = Type.Whole.ANY.read("--seed", take("seed", topic).orElse(seed));
        int problems = Worksheet.COUNT.read("--count", take("count", topic).orElse(count));
        Setup fixed = sceneFile == null ? inputs.setup(topic) : edited(scene).setup();
        Path file = Path.of(out);
        Worksheet sheet = new Worksheet(topic, fixed, edition, problems, scene.title(), cli.language());
        Runnable saving = saveFile == null ? () -> {} : () -> save(edited(scene));
        output.report(cli, file, sheet.write(file, cli.progress(), saving));
    }

    /** {@code seed=7} means {@code --seed 7}, unless the topic has a setting of that name. */
    private Optional<String> take(String option, Topic<?, ?> topic) {
        boolean isSetting =
                topic.settings().stream().anyMatch(setting -> setting.name().equals(option));
        return isSetting ? Optional.empty() : inputs.take(option);
    }
}
