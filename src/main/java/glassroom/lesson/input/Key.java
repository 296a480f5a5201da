package glassroom.lesson.input;

/** A key that games read. The four directions are the arrows and WASD alike. */
public enum Key {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    SPACE,
    SHIFT,
    ENTER,
    Z,
    C,
    R,
    H,
    N
}
