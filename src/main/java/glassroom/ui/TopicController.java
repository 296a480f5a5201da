package glassroom.ui;

import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Question;
import glassroom.picture.Picture;
import glassroom.playback.TopicState;
import glassroom.playback.stepping.StepView;
import glassroom.playback.stepping.Stepper;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.Interpolator;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.ToggleSwitch;
import org.jspecify.annotations.Nullable;

/** The right half: a topic's diagram, its sentence, and the drawer with its code. */
final class TopicController {
    private static final double TRANSITION_SECONDS = 0.35;

    private final Shell shell;
    private Consumer<Topic<?, ?>> markTopic = none -> {};
    private @Nullable StepView shown;
    private Optional<Question> asked = Optional.empty();
    private double transition = 1;

    @FXML
    SplitPane topic;

    @FXML
    SegmentedButton topics;

    @FXML
    ToggleSwitch follow;

    @FXML
    IconButton expand;

    @FXML
    MenuButton examples;

    @FXML
    Pane bar;

    @FXML
    Pane stage;

    @FXML
    ToggleButton predict;

    @FXML
    Button newProblem;

    @FXML
    Pane tabs;

    TopicController(Shell shell) {
        this.shell = shell;
    }

    @FXML
    void initialize() {
        Watches watches = shell.watches();
        watches.on(
                () -> shell.bench().chapter(),
                chapter -> markTopic = Panes.segments(
                        topics,
                        chapter.topics(),
                        each -> "topic-" + each.id(),
                        each -> shell.say(each.text("name")),
                        each -> shell.bench().topics().select(each)));
        watches.on(() -> topicState().topic(), current -> {
            markTopic.accept(current);
            examples.getItems()
                    .setAll(current.examples().stream()
                            .map(example -> Panes.item(
                                    shell.say(example.name(current)),
                                    () -> shell.bench().topics().open(example)))
                            .toList());
        });
        watches.bind(
                follow.selectedProperty(),
                () -> topicState().link() == TopicState.Link.FOLLOWING,
                on -> shell.bench().topics().setFollowing(on));

        Half half = new Half(shell, Preferences.Halves.TOPIC, () -> topicState().topic(), bar);
        half.expandWith(expand);
        PictureView view = half.picture("diagram", stage);
        watches.always(() -> shell.bench().stepper().stepView().ifPresent(stepView -> animate(view, stepView)));
        watches.always(view::refresh);

        watches.bind(
                predict.selectedProperty(),
                () -> shell.bench().stepper().isPredicting(),
                on -> shell.bench().topics().step(stepper -> stepper.setPredicting(on)));
        watches.on(() -> shell.bench().stepper().isPredicting(), on -> Panes.show(newProblem, on));

        Drawer drawer = new Drawer(shell, topic, tabs);
        drawer.add("code", page -> Panes.load("code", shell, type -> new CodeController(shell, page)));
        drawer.add(
                "settings",
                page -> SettingsPage.build(
                        shell,
                        () -> topicState().topic(),
                        () -> topicState().topic().settings(),
                        page));
        ToggleButton pitfalls = drawer.add("pitfalls", page -> PitfallsPage.build(shell, page));
        drawer.add("engine", this::engineNote);
        watches.on(() -> topicState().setup().pitfalls().size(), on -> {
            pitfalls.setText(on == 0 ? shell.say("app.page.pitfalls") : shell.say("app.page.pitfallsOn", on));
            pitfalls.pseudoClassStateChanged(PseudoClass.getPseudoClass("armed-pitfall"), on > 0);
        });
    }

    @FXML
    void newProblem() {
        shell.bench().topics().pose(shell.freshDice());
    }

    /** A step forward eases in. Anything else, and steps that come too fast to watch, show at once. */
    private void animate(PictureView view, StepView stepView) {
        Stepper stepper = shell.bench().stepper();
        Optional<Question> question = stepper.question();
        boolean fresh = !stepView.equals(shown) || !question.equals(asked);
        if (fresh) {
            boolean stepped = shown != null
                    && stepView.index() > shown.index()
                    && stepView.setup().equals(shown.setup());
            transition = stepped && !shell.preferences().reducedMotion ? 0 : 1;
            shown = stepView;
            asked = question;
        }
        if (fresh || transition < 1) {
            double seconds = stepper.isPlaying()
                    ? Math.min(TRANSITION_SECONDS, 0.8 / stepper.stepsPerSecond())
                    : TRANSITION_SECONDS;
            transition = Math.min(1, transition + shell.frameSeconds() / seconds);
            double eased = Interpolator.EASE_BOTH.interpolate(0.0, 1.0, transition);
            view.show(() -> {
                Picture picture = stepView.picture().apply(eased);
                return question.map(open -> open.drawnOn(picture)).orElse(picture);
            });
            shell.changed();
        }
    }

    private Node engineNote(Watches watches) {
        Label text = Panes.paragraph("", "page");
        watches.on(() -> topicState().topic(), current -> text.setText(shell.say(current.text("engine"))));
        return Drawer.scrolling(text);
    }

    private TopicState topicState() {
        return shell.bench().topicState();
    }
}
