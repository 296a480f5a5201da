package glassroom.lesson;

import glassroom.lesson.input.Gesture;

/** A game that has its own way of starting again, such as going back to a start screen. */
public interface SelfRestarting {
    /** What the Restart button does instead of starting afresh. */
    Gesture restartGesture();
}
