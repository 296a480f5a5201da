package glassroom.lesson.quiz;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.text.Language;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttemptTest {
    private static final NumberEntry HEADING = NumberEntry.rounded(353.26, 1, Text.plain("general"))
            .asAngle()
            .slip(6.74, Text.plain("sign"))
            .slip(353.26, Text.plain("harmless"));

    @ParameterizedTest
    @CsvSource({"353.3,", "353.2,", "-6.7,", "353.1,general", "353,general", "6.7,sign"})
    void aTypedNumberIsJudgedToItsLastDigitAndByItsSlip(double typed, String hint) {
        assertThat(HEADING.judge(new Reply.Typed(typed)).map(Language.EN::say)).isEqualTo(Optional.ofNullable(hint));
    }

    @Test
    void aCountMustBeExact() {
        NumberEntry count = NumberEntry.whole(3, Text.NONE);
        assertThat(count.judge(new Reply.Typed(3))).isEmpty();
        assertThat(count.judge(new Reply.Typed(3.1))).isPresent();
    }

    @Test
    void theAnswerComesOnlyAfterASecondWrongTry() {
        Attempt once = asking(HEADING).replying(new Reply.Typed(6.7));
        assertThat(Language.EN.say(once.feedback())).isEqualTo("Not yet. sign Try once more.");
        assertThat(once.replying(new Reply.Typed(6.7))).isEqualTo(once);

        Attempt twice = once.replying(new Reply.Typed(90));
        assertThat(Language.EN.say(twice.feedback())).isEqualTo("The answer is 353.3°. because");
        assertThat(twice.replying(HEADING.solution()).status()).isEqualTo(Attempt.Status.MISSED);
        assertThat(once.givingUp().status()).isEqualTo(Attempt.Status.MISSED);
    }

    @Property(seed = "1", tries = 200)
    void clickingDownTheListScoresOnlyAFirstGuess(
            @ForAll @IntRange(max = 5) int right,
            @ForAll @Size(min = 1, max = 8) List<@IntRange(max = 5) Integer> clicks) {
        Attempt attempt = asking(new Choice(IntStream.range(0, Choice.MOST_OPTIONS)
                .mapToObj(index -> Choice.Option.of(Text.plain(index), index == right, Text.NONE))
                .toList()));
        for (int click : clicks) {
            attempt = attempt.replying(new Reply.Chosen(click));
        }

        int place = clicks.stream().distinct().toList().indexOf(right);
        Score score = Score.NONE.plus(attempt.status());
        assertThat(score.right()).isEqualTo(place == 0 ? 1 : 0);
        assertThat(score.rightAfterHint()).isEqualTo(place == 1 ? 1 : 0);
    }

    private static Attempt asking(AnswerForm form) {
        return new Attempt(new Question(Level.READ, Text.NONE, form, Text.plain("because")));
    }
}
