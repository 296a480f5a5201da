package glassroom.algo.gaps;

/** The seconds left on each timer: 0 means that it has run out. */
public record JumpTimers(double check, double cooldown, double delay) {
    public static final JumpTimers IDLE = new JumpTimers(0, 0, 0);

    public JumpTimers after(double dt) {
        return new JumpTimers(countDown(check, dt), countDown(cooldown, dt), countDown(delay, dt));
    }

    public JumpTimers withCheck(double seconds) {
        return new JumpTimers(seconds, cooldown, delay);
    }

    public JumpTimers withDelay(double seconds) {
        return new JumpTimers(check, cooldown, seconds);
    }

    private static double countDown(double seconds, double dt) {
        double left = seconds - dt;
        return left > 1e-9 ? left : 0; // Less is a rounding error.
    }
}
