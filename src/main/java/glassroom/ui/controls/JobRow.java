package glassroom.ui.controls;

import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A slow job's name, how far it has got, and the button that cancels it. */
public final class JobRow extends HBox {
    private final Job job;
    private final ProgressBar bar = new ProgressBar();

    public JobRow(Appearance appearance, Jobs jobs, Job job) {
        this.job = job;
        getStyleClass().addAll("row", "job");
        setMaxWidth(USE_PREF_SIZE);
        bar.setId("progress");
        Button cancel = new Button(appearance.say("files.cancel"));
        cancel.setMinWidth(USE_PREF_SIZE);
        cancel.setOnAction(pressed -> jobs.cancel(job));
        VBox words = new VBox(Panes.paragraph(appearance.say(job.name())), bar);
        getChildren().addAll(words, cancel);
    }

    public void update() {
        bar.setProgress(job.share());
    }
}
