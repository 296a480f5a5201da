package glassroom.ui.controls;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;

/** Moves notices down onto the pictures, clear of the tabs and toolbars above them, however many rows those take. */
public final class NoticePlace {
    private NoticePlace() {}

    /** Call it in each frame that shows the notices. The pictures are those in the notices' parent. */
    public static void update(Node notices) {
        move(notices);
        // This frame's layout is still to come.
        Platform.runLater(() -> move(notices));
    }

    private static void move(Node notices) {
        Parent parent = notices.getParent();
        double top = parent.lookupAll(".picture").stream()
                .mapToDouble(picture ->
                        parent.sceneToLocal(picture.localToScene(0, 0)).getY())
                .max()
                .orElse(0);
        notices.setTranslateY(Math.max(0, top - notices.getLayoutY()));
    }
}
