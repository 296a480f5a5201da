package glassroom.lesson;

import glassroom.lesson.input.Gesture;

/** A game in which things are picked out in order to set them. */
public interface SelectionGame {
    /** Whether a gesture picks one out, so that the window should bring up the settings. */
    boolean selects(Gesture gesture);
}
