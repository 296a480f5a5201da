package glassroom.cli;

import glassroom.files.Json;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** The options that choose how a result is printed. */
final class Output {
    @Option(names = "--json", descriptionKey = "cli.json")
    boolean json;

    @Option(names = "--brief", descriptionKey = "cli.brief")
    boolean brief;

    /** One step or event: a line of text, and the fields that JSON gives for it. */
    record Entry(Text line, Values fields) {}

    /**
     * Prints a result with the entries that led to it. They are streamed, so that a long run needs no memory.
     *
     * @param listName what JSON calls the entries
     */
    void print(Cli cli, Values result, String listName, Consumer<Consumer<Entry>> entries) {
        Consumer<Consumer<Entry>> shown = brief ? none -> {} : entries;
        if (json) {
            Json.Streamed list = sink -> shown.accept(entry -> sink.accept(entry.fields()));
            Json.print(cli.out(), cli.language(), Values.of("result", result).and(listName, list));
            cli.out().println();
            return;
        }
        shown.accept(entry -> cli.out().println(cli.language().say(entry.line())));
        if (!brief) {
            cli.out().println();
        }
        result.asMap().forEach((name, value) -> {
            boolean empty = value instanceof Collection<?> items && items.isEmpty();
            cli.out().println(cli.language().say(Text.formula("{0}: {1}", name, empty ? null : value)));
        });
    }

    /** Prints a result that has no steps, or else the lines that put it into words. */
    void print(Cli cli, Values result, List<Text> lines) {
        if (json) {
            Json.print(cli.out(), cli.language(), Values.of("result", result));
            cli.out().println();
        } else {
            lines.forEach(
                    line -> cli.out().println(Terminal.harmless(cli.language().say(line))));
        }
    }

    void report(Cli cli, Path file, Text sentence) {
        report(cli, file, sentence, Optional.empty());
    }

    /** Says what was written. After a fault in a learner's code, it does so however brief it was to be. */
    void report(Cli cli, Path file, Text sentence, Optional<Values> fault) {
        if (json) {
            print(
                    cli,
                    Values.of("file", file.toString())
                            .and("text", sentence)
                            .and(fault.map(fields -> Values.of("fault", fields)).orElse(Values.NONE)),
                    "steps",
                    none -> {});
        } else if (!brief || fault.isPresent()) {
            cli.out().println(cli.language().say(sentence));
        }
    }
}
