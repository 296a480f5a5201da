package glassroom.math;

/** Chance as a series of picks among a few numbers, so that a checker can go through every way that they may fall. */
@FunctionalInterface
public interface Picks {
    /** A whole number from 0 up to, but not including, the bound. Each is as likely as the next. */
    int below(int bound);
}
