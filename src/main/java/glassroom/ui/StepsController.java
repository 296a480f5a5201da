package glassroom.ui;

import glassroom.playback.stepping.StepIndex;
import glassroom.playback.stepping.StepView;
import glassroom.playback.stepping.Stepper;
import glassroom.text.Text;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;

/** The step buttons and the scrubber under a diagram. */
final class StepsController {
    private static final List<Double> RATES = List.of(1.0, 2.0, 5.0, 20.0, 100.0, 1000.0, 20000.0);

    private final Shell shell;

    @FXML
    IconButton firstStep;

    @FXML
    IconButton stepBack;

    @FXML
    IconButton playSteps;

    @FXML
    IconButton stepForward;

    @FXML
    IconButton lastStep;

    @FXML
    Slider steps;

    @FXML
    Label counter;

    @FXML
    ToggleButton byLine;

    @FXML
    MenuButton rate;

    StepsController(Shell shell) {
        this.shell = shell;
    }

    @FXML
    void initialize() {
        Watches watches = shell.watches();
        watches.on(() -> stepper().isPlaying(), playing -> {
            playSteps.setIcon(playing ? "pause" : "play");
            playSteps.setName(shell.say(playing ? "app.steps.pause" : "app.steps.play"));
        });
        watches.on(
                () -> stepper()
                        .stepView()
                        .map(stepView -> stepView.index() == 0)
                        .orElse(true),
                atStart -> {
                    firstStep.setDisable(atStart);
                    stepBack.setDisable(atStart);
                });
        watches.on(
                () -> !stepper().isUntouched()
                        && stepper().stepView().map(StepView::isLast).orElse(true),
                atEnd -> {
                    stepForward.setDisable(atEnd);
                    lastStep.setDisable(atEnd);
                });
        watches.on(
                () -> stepper()
                        .stepView()
                        .map(stepView ->
                                stepView.ideas().count() < stepView.lines().count())
                        .orElse(false),
                coarse -> Panes.show(byLine, coarse));
        watches.bind(
                byLine.selectedProperty(),
                () -> stepper().isByLine(),
                lines -> shell.bench().topics().tune(stepper -> stepper.setByLine(lines)));
        watches.on(
                () -> stepper().stepsPerSecond(),
                Panes.choices(
                        rate,
                        RATES,
                        each -> shell.say("app.steps.rate", each),
                        each -> shell.bench().topics().tune(stepper -> stepper.setStepsPerSecond(each))));
        watches.on(() -> Text.of("app.steps.counter", stop() + 1, count()), text -> counter.setText(shell.say(text)));
        watches.range(steps, () -> 0, () -> count() - 1);
        watches.bind(
                steps,
                this::stop,
                stop -> stepper()
                        .stepView()
                        .ifPresent(stepView -> shell.bench()
                                .topics()
                                .step(stepper -> stepper.seek(stops(stepView).step((int) Math.round(stop))))));
    }

    @FXML
    void firstStep() {
        shell.bench().topics().step(stepper -> stepper.jump(-1));
    }

    @FXML
    void stepBack() {
        shell.bench().topics().step(Stepper::back);
    }

    @FXML
    void playSteps() {
        shell.bench().topics().step(stepper -> stepper.setPlaying(!stepper.isPlaying()));
    }

    @FXML
    void stepForward() {
        shell.bench().topics().step(Stepper::forward);
    }

    @FXML
    void lastStep() {
        shell.bench().topics().step(stepper -> stepper.jump(1));
    }

    private int stop() {
        return stepper()
                .stepView()
                .map(stepView -> stops(stepView).stop(stepView.index()))
                .orElse(0);
    }

    private int count() {
        return stepper().stepView().map(stepView -> stops(stepView).count()).orElse(1);
    }

    private StepIndex stops(StepView stepView) {
        return stepper().isByLine() ? stepView.lines() : stepView.ideas();
    }

    private Stepper stepper() {
        return shell.bench().stepper();
    }
}
