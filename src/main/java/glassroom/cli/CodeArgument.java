package glassroom.cli;

import glassroom.chapters.Chapters;
import glassroom.files.CodeFile;
import glassroom.lesson.Topic;
import glassroom.lesson.code.CodeError;
import glassroom.lesson.code.Program;
import glassroom.text.BadInput;
import glassroom.text.Language;
import glassroom.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** A learner's file, as the code of one topic. */
record CodeArgument(Path file, Program<?, ?> program) {
    /** Throws {@link BadInput} if the file cannot be read as source. */
    static CodeArgument read(Path file, Topic<?, ?> topic) {
        return new CodeArgument(file, new Program<>(topic, CodeFile.read(file)));
    }

    /**
     * Compiles it. For another topic's file, saying so is the one error.
     *
     * @throws BadInput if this Java cannot compile, which is no fault of the code
     */
    List<CodeError> errors() {
        List<CodeError> errors = program.errors();
        if (errors.isEmpty()) {
            return errors;
        } else if (errors.get(0).text() instanceof Text.Message message
                && message.key().equals("guard.compiler.missing")) {
            throw new BadInput(message.key());
        }
        DeclaredMethods declared = new DeclaredMethods(program.source());
        Topic<?, ?> wanted = program.topic();
        return declared.bestOf(Chapters.allTopics()).stream()
                .filter(other -> declared.fits(other) && !declared.fits(wanted))
                .findFirst()
                .map(other -> Text.of("cli.code.otherTopic", other.id(), wanted.id(), DeclaredMethods.needed(wanted)))
                .map(why -> List.of(CodeError.at(CodeError.Kind.COMPILE, 0, why)))
                .orElse(errors);
    }

    /** Throws {@link BadInput}, with every error, unless it can run. */
    void requireRunnable() {
        List<CodeError> errors = errors();
        if (!errors.isEmpty()) {
            throw new BadInput(
                    "cli.code.errors", file.toString(), program.topic().id(), inWords(errors));
        }
    }

    /** Each as {@code FILE:LINE: MESSAGE}, which editors make a link of, above its line of the source. */
    Text inWords(List<CodeError> errors) {
        return new Text.Translated(inWords(errors, Language.EN), inWords(errors, Language.JA));
    }

    /** A line of the source, after its number. Empty if there is no such line. */
    Optional<String> quotedLine(int number) {
        return line(number).map(text -> quoted(number, text));
    }

    static String quoted(int number, String line) {
        return StringUtils.leftPad(Integer.toString(number), 5) + " | " + Terminal.harmless(line.replace("\t", "    "));
    }

    private String inWords(List<CodeError> errors, Language language) {
        List<String> lines = new ArrayList<>();
        for (CodeError error : errors) {
            String place = error.line() == 0 ? file.toString() : file + ":" + error.line();
            lines.add(Terminal.harmless(place + ": " + language.say(error.text())));
            quotedLine(error.line()).ifPresent(lines::add);
            language.say(error.detail()).lines().forEach(line -> lines.add("        " + Terminal.harmless(line)));
        }
        return String.join("\n", lines);
    }

    private Optional<String> line(int number) {
        return number < 1
                ? Optional.empty()
                : program.source().lines().skip(number - 1L).findFirst();
    }
}
