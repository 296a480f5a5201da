package glassroom.algo.blocks;

/** Which offsets to try: sideways, or the Super Rotation System's. */
public enum KickRule {
    SIDEWAYS,
    SRS
}
