package glassroom.cli;

import glassroom.chapters.Chapters;
import glassroom.files.AtomicFile;
import glassroom.files.CodeFile;
import glassroom.files.scenes.OpenCommandLine;
import glassroom.guard.Reference;
import glassroom.lesson.Topic;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Starters;
import glassroom.lesson.settings.Type;
import glassroom.text.BadInput;
import glassroom.text.Language;
import glassroom.text.Names;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "starter", description = "${bundle:cli.starter}")
final class StarterCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "TOPIC", descriptionKey = "cli.exercise")
    String name = "";

    @Option(
            names = {"-o", "--out"},
            paramLabel = "F.java",
            descriptionKey = "cli.starter.out")
    @Nullable
    String out;

    @Option(names = "--empty", descriptionKey = "cli.starter.empty")
    boolean empty;

    @Option(names = "--rung", paramLabel = "ID", descriptionKey = "cli.starter.rung")
    @Nullable
    String rung;

    @Option(names = "--pitfall", paramLabel = "ID", descriptionKey = "cli.starter.pitfall")
    @Nullable
    String pitfall;

    @Option(names = "--hint", paramLabel = "N", descriptionKey = "cli.starter.hint")
    @Nullable
    String hint;

    @Option(names = "--types", descriptionKey = "cli.starter.types")
    boolean types;

    @Mixin
    final Output output = new Output();

    @Override
    public void run() {
        Topic<?, ?> topic = Chapters.topic(name);
        boolean fromEmpty = empty || rung != null || hint != null;
        if (pitfall != null && fromEmpty) {
            throw new BadInput(
                    "cli.starter.either", "--pitfall", empty ? "--empty" : rung != null ? "--rung" : "--hint");
        }
        Starters starters = new Starters(topic.exercise(), cli.language());
        String start = fromEmpty
                ? starters.empty(rung(topic))
                : pitfall == null ? starters.ours() : starters.with(topic.pitfall(pitfall));
        String source = CodeFile.withImports(topic.exercise(), start);
        List<Text> hints = hint == null
                ? List.of()
                : rung(topic).hints(topic).subList(0, new Type.Whole(1, Rung.HINTS).read("--hint", hint));

        Values result = Values.of("topic", topic.id()).and("source", source);
        List<Text> lines = new ArrayList<>();
        if (out != null) {
            write(topic, source, Path.of(out));
            Text wrote = Text.of(
                    "cli.starter.wrote", out, "glassroom check " + topic.id() + " " + OpenCommandLine.fileWord(out));
            result = result.and("file", out).and("text", wrote);
            lines.addAll(output.brief ? List.of() : List.of(wrote));
        } else if (hint == null && !types) {
            source.lines().map(Text::plain).forEach(lines::add);
        }
        for (int index = 0; index < hints.size(); index++) {
            lines.add(Text.of("cli.starter.hintLine", index + 1, Rung.HINTS, hints.get(index)));
        }
        if (hints.size() == Rung.HINTS) {
            lines.add(Text.of("cli.starter.solution", topic.id()));
        }
        if (types) {
            result = result.and("types", describeTypes(topic, lines));
        }
        output.print(cli, result.and("hints", hints), lines);
    }

    /** Adds the reference to the lines, and returns it as JSON has it. */
    private static List<Values> describeTypes(Topic<?, ?> topic, List<Text> lines) {
        List<Values> fields = new ArrayList<>();
        for (Reference.Entry type : Reference.of(topic.exercise())) {
            lines.add(Text.formula("{0}: {1}", type.name(), type.sentence()));
            type.members().forEach(member -> lines.add(Text.plain("    " + member)));
            fields.add(
                    Values.of("name", type.name()).and("text", type.sentence()).and("members", type.members()));
        }
        lines.addAll(Reference.notes());
        return fields;
    }

    private Rung rung(Topic<?, ?> topic) {
        List<Rung> rungs = topic.exercise().rungs();
        if (empty && rung != null) {
            throw new BadInput("cli.starter.either", "--empty", "--rung");
        }
        return rung == null
                ? rungs.get(rungs.size() - 1)
                : Names.pick(rung, rungs, Rung::id, Text.of("cli.kind.rung", topic.id()));
    }

    private static void write(Topic<?, ?> topic, String source, Path file) {
        if (!FilenameUtils.getExtension(file.toString()).equalsIgnoreCase(CodeFile.EXTENSION)) {
            throw new BadInput("cli.starter.ending", file.toString());
        } else if (AtomicFile.target(file).toFile().length() > 0 && holdsWork(topic, file)) {
            throw new BadInput("cli.starter.changed", file.toString(), topic.id());
        }
        CodeFile.write(file, topic.exercise(), source);
    }

    private static boolean holdsWork(Topic<?, ?> topic, Path file) {
        try {
            String held = CodeFile.withImports(topic.exercise(), CodeFile.read(file));
            return Stream.of(Language.values())
                    .flatMap(language -> new Starters(topic.exercise(), language).all().stream())
                    .noneMatch(starter ->
                            CodeFile.withImports(topic.exercise(), starter).equals(held));
        } catch (BadInput noSource) {
            return true;
        }
    }
}
