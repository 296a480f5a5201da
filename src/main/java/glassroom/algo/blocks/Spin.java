package glassroom.algo.blocks;

/** The way to turn: clockwise or anticlockwise. */
public enum Spin {
    CW,
    CCW
}
