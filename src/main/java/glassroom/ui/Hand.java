package glassroom.ui;

import glassroom.lesson.input.Gesture;

/** Where a picture view sends what the user does. */
interface Hand {
    /** The tool in use, or the empty string if the lesson has none. */
    String tool();

    void touch(Gesture gesture);

    /** A drag, a stroke or a press is over. */
    void letGo();
}
