package glassroom.playback.stepping;

import java.time.Duration;
import java.util.ServiceLoader;

/** Does work away from the drawing, one task after another. The platform provides it, as a service. */
public interface Background {
    Background PROVIDED = ServiceLoader.load(Background.class).iterator().next();

    /** Work that has been handed over. */
    interface Task {
        boolean isDone();

        /** Waits no longer than this. Throws {@link IllegalStateException} if the work has ended by throwing. */
        void await(Duration patience);
    }

    Task start(Runnable work);
}
