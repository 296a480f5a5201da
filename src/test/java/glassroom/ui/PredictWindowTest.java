package glassroom.ui;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.files.scenes.Launch;
import glassroom.lesson.quiz.Attempt;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Turn's first example faces 20°, wants 140°, and closes a quarter of the gap. */
class PredictWindowTest extends WindowRig {
    @Override
    Launch opening() {
        return opening("turn", "from=20", "to=140", "weight=0.25");
    }

    @Test
    void allThreeLevelsAreAnsweredAndScoredWithoutEditingTheDiagram() {
        Setup before = bench().topicState().setup();
        clickOn("#predict");
        settle();
        assertThat(text("#option-1")).isEqualTo("B: Anticlockwise");
        clickOn("#option-0");
        assertThat(text("#note")).startsWith("Right.");

        clickOn("#onward");
        type("ten");
        assertThat(text(".complaint")).startsWith("Type one number");
        eraseText(3);
        type("30");
        assertThat(text("#note")).contains("That is how far it turns").doesNotContain("50");
        type("50");
        assertThat(text("#note")).startsWith("Right.");

        clickOn("#onward");
        settle();
        dragHandle("diagram", "answer", new Vec(0, -1));
        settle();
        clickOn("#check");
        assertThat(text("#quizScore")).isEqualTo("2 of 3 right, 1 more after a hint");
        clickOn(screen("diagram", Vec.polar(140, 1)));
        assertThat(bench().topicState().setup()).isEqualTo(before);

        clickOn("#newProblem");
        assertThat(stepView().setup()).isNotEqualTo(before);
        assertThat(bench().stepper().attempt()).map(Attempt::isOpen).hasValue(true);
    }

    @Test
    void aClickerShowsEachExplanationBeforeItGoesOn() {
        clickOn("#predict");
        int asked = stepView().index();
        push(KeyCode.PAGE_DOWN);
        assertThat(text("#note")).startsWith("The answer is A: Clockwise. Wanted minus facing is 120°.");
        assertThat(stepView().index()).isEqualTo(asked);
        assertThat(text("#quizScore")).isEmpty();
        push(KeyCode.PAGE_DOWN);
        assertThat(stepView().index()).isEqualTo(asked + 1);

        // The field of a typed answer takes the focus, but not the clicker.
        clickOn("#onward");
        settle();
        assertThat(lookup("#answer").query().isFocused()).isTrue();
        push(KeyCode.PAGE_DOWN);
        assertThat(text("#note")).startsWith("The answer is 50.0°.");
    }

    private void type(String number) {
        settle();
        clickOn("#answer").write(number).push(KeyCode.ENTER);
    }
}
