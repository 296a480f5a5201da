package glassroom.ui;

import glassroom.lesson.Lesson;
import glassroom.lesson.Selectable;
import glassroom.lesson.input.Gesture;
import glassroom.ui.Preferences.Halves;
import java.util.function.Supplier;
import javafx.scene.layout.Pane;

/** What the two halves have in common: a lesson's picture with its controls, and a drawer that opens beside it. */
final class Half {
    private final Shell shell;
    private final Halves which;
    private final Supplier<Lesson> lesson;
    private final LessonBar bar;

    Half(Shell shell, Halves which, Supplier<Lesson> lesson, Pane barHolder) {
        this.shell = shell;
        this.which = which;
        this.lesson = lesson;
        bar = new LessonBar(shell, lesson, barHolder);
    }

    /** Puts a picture view into its holder, and sends its gestures to the lesson. */
    PictureView picture(String id, Pane holder) {
        PictureView view = new PictureView(shell, new Hand() {
            @Override
            public String tool() {
                return bar.tool();
            }

            @Override
            public void touch(Gesture gesture) {
                shell.attempt(() -> shell.bench().touch(lesson.get(), gesture));
                if (lesson.get() instanceof Selectable game && game.selects(gesture)) {
                    shell.prefer(preferences -> preferences.openPages.put("play", "settings"));
                }
            }

            @Override
            public void letGo() {
                shell.bench().letGo();
            }
        });
        view.setId(id);
        holder.getChildren().add(view);
        shell.watches().on(lesson, shown -> {
            view.setAccessibleText(shell.say(shown.text("summary")));
            view.forgetCamera();
        });
        return view;
    }

    /** Makes a button fill the window with this half, and bring the other back. While presenting, it swaps the two. */
    void expandWith(IconButton button) {
        shell.watches().on(this::expansion, next -> {
            button.setIcon(next == which ? "maximize-2" : next == Halves.BOTH ? "minimize-2" : "repeat");
            button.setName(shell.say(
                    next == which ? "app.half.expand" : next == Halves.BOTH ? "app.half.restore" : "app.half.swap"));
        });
        shell.watches().on(shell::isHunting, hunting -> button.setVisible(!hunting));
        button.setOnAction(pressed -> shell.prefer(preferences -> preferences.halves = expansion()));
    }

    private Halves expansion() {
        if (shell.stage().isFullScreen()) {
            return which == Halves.GAME ? Halves.TOPIC : Halves.GAME;
        }
        return shell.halves() == which ? Halves.BOTH : which;
    }
}
