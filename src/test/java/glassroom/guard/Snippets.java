package glassroom.guard;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.rain.board.TileKind;
import glassroom.chapters.rain.mask.MaskInput;
import glassroom.chapters.rain.mask.MaskOutput;
import glassroom.chapters.rain.mask.MaskTopic;
import glassroom.lesson.code.Budget;
import glassroom.lesson.code.Guard;
import glassroom.lesson.code.Outcome;
import glassroom.lesson.code.Program;
import glassroom.text.Language;

/** Runs a few statements as the body of the smallest exercise, whose method takes two whole numbers and returns one. */
final class Snippets {
    private Snippets() {}

    /** The body begins on line 2. */
    static Program<MaskInput, MaskOutput> program(String body, String members) {
        return new Program<>(
                MaskTopic.TOPIC,
                "class Own { static int turned(int mask, int turns) {\n" + body + "\n}\n" + members + "}");
    }

    static Outcome<MaskOutput> run(Program<MaskInput, MaskOutput> program, Guard.Listener listener) {
        assertThat(program.errors().stream().map(error -> Language.EN.say(error.located())))
                .isEmpty();
        return program.answer(new MaskInput(TileKind.L, 0, 1), new Budget(), listener);
    }
}
