package glassroom.text;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.math.Cell;
import glassroom.math.Vec;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LanguageTest {
    @Test
    void numbersHaveFixedDecimalsAndNoNegativeZero() {
        assertThat(Language.EN.say(Text.formula("{0} {1:1} {2:0} {3}", 2.0, -0.01, new Vec(1.5, -2), new Cell(6, 5))))
                .isEqualTo("2.00 0.0 (2, -2) (6, 5)");
    }

    @Test
    void aBooleanPicksABranch() {
        assertThat(Language.EN.say(Text.formula("{0?in by {1:0}|out}", true, 7.0)))
                .isEqualTo("in by 7");
        assertThat(Language.EN.say(Text.formula("{0?in by {1:0}|out}", false, 7.0)))
                .isEqualTo("out");
    }

    @Test
    void aValueCanNameAMessage() {
        Text name = Text.formula("{0:quiz.level}", "all");

        assertThat(Language.JA.say(name)).isEqualTo(Language.JA.say("quiz.level.all"));
    }

    @Property(seed = "1")
    void usersTextStaysText(@ForAll String typed) {
        assertThat(Language.EN.say(Text.plain("{0}$1\\" + typed))).isEqualTo("{0}$1\\" + typed);
    }

    @Test
    void aPointIsKeptOnOneLine() {
        assertThat(Language.EN.sayUnbroken(Text.formula("from {0}, then on", new Cell(1, -2))))
                .isEqualTo("from (1,\u00A0-2), then on");
    }
}
