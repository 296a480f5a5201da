package glassroom.interaction;

import glassroom.lesson.input.Gesture;

/** Where a picture view sends what the user does. */
public interface GestureSink {
    /** The tool in use, or the empty string if the lesson has none. */
    String tool();

    void touch(Gesture gesture);

    /** A drag, a stroke or a press is over. */
    void letGo();
}
