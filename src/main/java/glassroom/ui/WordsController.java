package glassroom.ui;

import glassroom.lesson.Example;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.Question.Answer;
import glassroom.playback.TopicState;
import glassroom.playback.stepping.StepView;
import glassroom.playback.stepping.Stepper;
import glassroom.text.Text;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** The words under a diagram: one sentence on the step, or the question that is being asked, and an aside. */
final class WordsController {
    private final Shell shell;

    @FXML
    Label narration;

    @FXML
    Label note;

    @FXML
    FlowPane answers;

    WordsController(Shell shell) {
        this.shell = shell;
    }

    @FXML
    void initialize() {
        Watches watches = shell.watches();
        watches.on(this::sentence, sentence -> narration.setText(shell.say(sentence)));
        watches.on(this::aside, aside -> note.setText(shell.say(aside)));
        watches.on(() -> stepper().answer().map(Answer::right), right -> {
            note.pseudoClassStateChanged(PseudoClass.getPseudoClass("right"), right.orElse(false));
            note.pseudoClassStateChanged(PseudoClass.getPseudoClass("wrong"), !right.orElse(true));
        });
        watches.on(() -> stepper().question(), question -> {
            boolean hadFocus = answers.isFocusWithin();
            narration.pseudoClassStateChanged(PseudoClass.getPseudoClass("asking"), question.isPresent());
            answers.getChildren()
                    .setAll(question.stream()
                            .flatMap(asked -> asked.answers().stream())
                            .filter(answer -> answer.area() == null)
                            .map(this::button)
                            .toList());
            Panes.show(answers, !answers.getChildren().isEmpty());
            if (hadFocus) {
                answers.getChildren().stream()
                        .findFirst()
                        .orElse(narration.getScene().lookup("#stepForward"))
                        .requestFocus();
            }
        });
    }

    private Node button(Answer answer) {
        Button button = new Button(shell.say(answer.name()));
        button.setOnAction(pressed -> shell.bench().topics().step(stepper -> stepper.answer(answer)));
        return button;
    }

    private Text sentence() {
        return stepper()
                .question()
                .map(Question::prompt)
                .or(() -> stepper()
                        .stepView()
                        .map(stepView -> stepper().isUntouched() ? stepView.summary() : stepView.narration()))
                .orElse(Text.NONE);
    }

    /** The verdict on an answer; how the run ended once it has been stepped through; and else what to look for. */
    private Text aside() {
        TopicState topicState = shell.bench().topicState();
        Example example = topicState.example();
        return stepper()
                .answer()
                .map(answer -> Text.of("app.predict.verdict", answer.right(), answer.reason()))
                .or(() -> stepper().question().map(asked -> Text.of("app.predict.how")))
                .or(() -> stepper()
                        .stepView()
                        .filter(stepView -> stepView.isLast() && !stepper().isUntouched())
                        .map(StepView::summary))
                .or(() -> Optional.ofNullable(topicState.setAside()).map(waiting -> Text.of("work.setAside")))
                .orElse(example == null ? topicState.topic().text("hint") : example.point(topicState.topic()));
    }

    private Stepper stepper() {
        return shell.bench().stepper();
    }
}
