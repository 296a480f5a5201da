package glassroom.ui.topic;

import glassroom.interaction.Caption;
import glassroom.lesson.quiz.Question.Answer;
import glassroom.playback.stepping.Stepper;
import glassroom.ui.controls.Appearance;
import glassroom.ui.controls.FrameLoop;
import glassroom.ui.controls.Panes;
import glassroom.ui.controls.Watches;
import glassroom.ui.documents.Workspace;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** The words under a diagram: one sentence on the step, or the question that is being asked, and an aside. */
public final class CaptionController {
    private final Workspace workspace;
    private final Appearance appearance;
    private final FrameLoop frameLoop;

    @FXML
    Label narration;

    @FXML
    Label note;

    @FXML
    FlowPane answers;

    public CaptionController(Workspace workspace, Appearance appearance, FrameLoop frameLoop) {
        this.workspace = workspace;
        this.appearance = appearance;
        this.frameLoop = frameLoop;
    }

    @FXML
    void initialize() {
        Watches watches = frameLoop.watches();
        watches.on(() -> Caption.sentence(stepper()), sentence -> narration.setText(appearance.say(sentence)));
        watches.on(
                () -> Caption.aside(stepper(), workspace.bench().topicState()),
                aside -> note.setText(appearance.say(aside)));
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
        Button button = new Button(appearance.say(answer.name()));
        button.setOnAction(pressed -> workspace.bench().topics().step(stepper -> stepper.answer(answer)));
        return button;
    }

    private Stepper stepper() {
        return workspace.bench().stepper();
    }
}
