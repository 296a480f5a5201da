package glassroom.playback.stepping;

/** Turns the uneven time between screen frames into whole beats at a steady rate. */
public final class Clock {
    /** After a stall, time is dropped: catching up on it would cause the next stall. */
    private static final double LONGEST_FRAME_SECONDS = 0.1;

    /** Starting half-way keeps frames that come at the beats' own rate from giving now none and now two. */
    private double owed = 0.5;

    public int beats(double seconds, double perSecond) {
        owed += Math.min(seconds, LONGEST_FRAME_SECONDS) * perSecond;
        int whole = (int) owed;
        owed -= whole;
        return whole;
    }
}
