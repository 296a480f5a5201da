package glassroom.lesson.input;

import glassroom.math.Vec;

/** What the user does to a picture, by mouse or keyboard, in world units. */
public sealed interface Gesture {
    /** A handle is moved to a point. */
    record Drag(String handle, Vec to) implements Gesture {}

    /** A tool is pressed at a point of the first panel. The right button is the secondary. */
    record Press(String tool, Vec at, boolean secondary) implements Gesture {}

    /** The pointer moves on while the press is held. */
    record Stroke(Press press, Vec from, Vec to) implements Gesture {}

    /** One of the lesson's actions, or a button in its picture, is pressed. */
    record Action(String id) implements Gesture {}
}
