package glassroom.cli;

import glassroom.chapters.Chapters;
import glassroom.files.scenes.OpenCommandLine;
import glassroom.lesson.Topic;
import glassroom.lesson.check.CheckResult;
import glassroom.lesson.check.CheckResult.Counterexample;
import glassroom.lesson.code.CodeError;
import glassroom.lesson.code.Fault;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.text.BadInput;
import glassroom.text.Names;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * What {@code check} has to say of a file.
 *
 * @param details what JSON has beyond {@code passed} and {@code cases}
 * @param lines the same in words, the verdict first
 */
record CheckReport(boolean passed, int cases, Values details, List<Text> lines) {
    static CheckReport ofErrors(CodeArgument code, List<CodeError> errors) {
        List<Values> all = errors.stream()
                .map(error -> Values.of("kind", Names.of(error.kind()))
                        .and("file", code.file().toString())
                        .and("line", Faults.line(error.line()))
                        .and("message", error.text()))
                .toList();
        CodeError first = errors.get(0);
        String verdict = first.line() == 0 ? "unfit" : Names.of(first.kind());
        return new CheckReport(
                false,
                0,
                Values.of("error", all.get(0)).and("errors", all),
                List.of(Text.of("cli.check." + verdict, code.file().toString()), code.inWords(errors)));
    }

    static CheckReport ofOpenEnded(CodeArgument code) {
        Topic<?, ?> topic = code.program().topic();
        String command = "glassroom open " + Chapters.of(topic).game().id() + codeOption(code);
        return new CheckReport(
                true,
                0,
                Values.of("openEnded", true),
                List.of(
                        Text.of("cli.check.openEnded", code.file().toString(), topic.id()),
                        Text.of("cli.check.open", command)));
    }

    static CheckReport of(CodeArgument code, CheckResult result) {
        Counterexample failure = result.counterexample();
        String file = code.file().toString();
        if (failure == null) {
            return new CheckReport(
                    true, result.cases(), Values.NONE, List.of(Text.of("cli.check.passed", file, result.cases())));
        }
        Topic<?, ?> topic = code.program().topic();
        List<String> settings = settings(topic, failure.setup());
        Optional<String> command = command(code, failure.setup());
        Fault fault = failure.fault();
        Pitfall pitfall = failure.pitfall();

        List<Text> lines = new ArrayList<>();
        lines.add(Text.of("cli.check.failed", file, failure.difference()));
        if (fault != null) {
            code.quotedLine(fault.line()).map(Text::plain).ifPresent(lines::add);
        }
        lines.add(Text.of(
                "cli.check.settings",
                settings.stream().map(OpenCommandLine::quoted).collect(Collectors.joining(" "))));
        if (fault == null) {
            lines.add(Text.of("cli.check.answer", inWords(failure.answer())));
        }
        lines.add(Text.of("cli.check.right", inWords(failure.right())));
        if (pitfall != null) {
            lines.add(Text.of("cli.check.pitfall", pitfall.name(), pitfall.id()));
        }
        command.ifPresent(typed -> lines.add(Text.of("cli.check.open", typed)));

        Values counterexample = Values.of("settings", settings)
                .and("command", command.orElse(null))
                .and("message", failure.difference())
                .and("answer", fault == null ? failure.answer() : null)
                .and("right", failure.right())
                .and("pitfall", pitfall == null ? null : pitfall.id())
                .and("fault", fault == null ? null : Faults.fields(fault));
        return new CheckReport(false, result.cases(), Values.of("counterexample", counterexample), lines);
    }

    Values fields() {
        return Values.of("passed", passed).and("cases", cases).and(details);
    }

    /** Those at their defaults too, because the case cannot be read without them. */
    private static List<String> settings(Topic<?, ?> topic, Setup setup) {
        Setup usual = topic.complete(Setup.DEFAULTS);
        return topic.settings().stream()
                .filter(setting -> setting.effect() != Setting.Effect.VIEW)
                .filter(setting -> !setup.get(setting).equals(usual.get(setting))
                        || (setup.has(setting) && setting.place() != Setting.Place.HIDDEN))
                .map(setting -> setting.name() + "=" + setup.typed(setting))
                .toList();
    }

    private static Optional<String> command(CodeArgument code, Setup setup) {
        try {
            return Optional.of(
                    OpenCommandLine.opening(code.program().topic(), setup, OptionalInt.empty()) + codeOption(code));
        } catch (BadInput tooLongForAShell) {
            return Optional.empty();
        }
    }

    private static String codeOption(CodeArgument code) {
        return " --code " + OpenCommandLine.fileWord(code.file().toString());
    }

    private static List<Text> inWords(Values fields) {
        List<Text> words = new ArrayList<>();
        fields.asMap()
                .forEach((name, value) -> words.add(
                        Text.formula(value instanceof Collection ? "{0} = [{1}]" : "{0} = {1}", name, value)));
        return words;
    }
}
