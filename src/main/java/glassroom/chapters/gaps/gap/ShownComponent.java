package glassroom.chapters.gaps.gap;

/** The component whose code and steps the topic shows. */
public enum ShownComponent {
    GAP_JUMP,
    EDGE_TURN
}
