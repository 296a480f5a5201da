package glassroom.ui;

import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A slow job's name, how far it has got, and the button that cancels it. */
final class JobRow extends HBox {
    private final Job job;
    private final ProgressBar bar = new ProgressBar();

    JobRow(Shell shell, Job job) {
        this.job = job;
        getStyleClass().addAll("row", "job");
        setMaxWidth(USE_PREF_SIZE);
        bar.setId("progress");
        Button cancel = new Button(shell.say("files.cancel"));
        cancel.setMinWidth(USE_PREF_SIZE);
        cancel.setOnAction(pressed -> shell.jobs().cancel(job));
        VBox words = new VBox(Panes.paragraph(shell.say(job.name())), bar);
        getChildren().addAll(words, cancel);
    }

    void update() {
        bar.setProgress(job.share());
    }
}
