package glassroom.chapters.bullets.angle;

/**
 * One bullet to launch.
 *
 * @param degrees clockwise from the right, with any number of whole turns
 * @param speed in pixels a tick
 */
public record AngleInput(double degrees, double speed) {}
