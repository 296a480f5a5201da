package glassroom.chapters.room.figures;

import glassroom.algo.room.EnemyStateMachine;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import java.util.List;
import java.util.stream.DoubleStream;

/** The player and the enemy, as the game and the diagrams draw them. */
public final class RoomActors {
    private RoomActors() {}

    public static Role role(EnemyStateMachine.State state) {
        return switch (state) {
            case PATROL -> Role.GOOD;
            case CHASE -> Role.SECONDARY;
            case ATTACK -> Role.BAD;
        };
    }

    /** A square whose eyes follow {@code gaze}. */
    public static void player(Sketch sketch, Vec at, double radius, Vec gaze) {
        double unit = radius / 12;
        sketch.rect(Box.around(at, 2 * radius, 2 * radius), 4 * unit, Style.solid(Role.PRIMARY));
        for (int side = -1; side <= 1; side += 2) {
            Vec eye = at.plus(gaze.times(2.5).plus(4.5 * side, -2).times(unit));
            sketch.rect(Box.around(eye, 4 * unit, 7 * unit), 2 * unit, Style.solid(Role.PAPER));
        }
    }

    /** A triangle on a round body. */
    public static void enemy(Sketch sketch, Vec at, double radius, double facing, Role role) {
        sketch.circle(at, radius, Style.solid(Role.PAPER).outlined(role).width(1));
        List<Vec> triangle = DoubleStream.of(0, 138, -138)
                .mapToObj(turn -> at.plus(Vec.polar(facing + turn, turn == 0 ? radius * 4 / 3 : radius)))
                .toList();
        sketch.polygon(triangle, Style.solid(role).outlined(role).width(1.5));
    }
}
