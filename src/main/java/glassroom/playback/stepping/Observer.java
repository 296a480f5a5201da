package glassroom.playback.stepping;

/** Hears from the model. Both methods may be called on any thread. */
public interface Observer {
    /** Something worth drawing again has changed. */
    void changed();

    /** Work in the background has failed, and what was on show before stays. */
    void failed(RuntimeException cause);
}
