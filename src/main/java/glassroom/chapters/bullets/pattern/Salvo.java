package glassroom.chapters.bullets.pattern;

import glassroom.algo.bullets.Barrage.Shot;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Shape.Discs.Kind;
import java.util.List;

/**
 * The shots of one tick, within the limits.
 *
 * @param dropped how many more were asked for: those over the limit, and those with no number for a heading or a speed
 */
public record Salvo(List<Shot> shots, int dropped) {
    public static final int MOST_SHOTS = 100;

    /** In pixels a tick. */
    public static final double FASTEST = 30;

    static final Salvo NONE = new Salvo(List.of(), 0);

    static Salvo of(List<Shot> asked) {
        List<Shot> shots = asked.stream()
                .filter(shot -> Double.isFinite(shot.heading()) && !Double.isNaN(shot.speed()))
                .limit(MOST_SHOTS)
                .map(shot -> new Shot(
                        shot.heading() % 360,
                        Numbers.clamp(shot.speed(), -FASTEST, FASTEST),
                        shot.size(),
                        shot.colour()))
                .toList();
        return new Salvo(shots, asked.size() - shots.size());
    }

    /** The move in each tick that a shot asks for. */
    public static Vec velocity(Shot shot) {
        return Vec.polar(shot.heading(), shot.speed());
    }

    /** How a shot looks, and how large it is to the hit test. */
    public static Kind kind(Shot shot) {
        double radius = switch (shot.size()) {
            case SMALL -> 3;
            case MEDIUM -> 5;
            case LARGE -> 9;
        };
        Role role = switch (shot.colour()) {
            case RED -> Role.BAD;
            case ORANGE -> Role.SECONDARY;
            case YELLOW -> Role.FOCUS;
            case GREEN -> Role.GOOD;
            case BLUE -> Role.COOL;
            case PURPLE -> Role.RESULT;
        };
        return new Kind(radius, role);
    }
}
