package glassroom.chapters.room.vision;

import glassroom.algo.room.Vision.Cone;
import glassroom.lesson.settings.Setup;
import glassroom.math.Grid;
import glassroom.math.Vec;

/** One look from a cone's eye at a target, among walls. */
public record VisionInput(Cone cone, Vec target, Grid walls, double cellSize) {
    static VisionInput of(Setup setup) {
        Cone cone = new Cone(
                setup.get(VisionSettings.ENEMY),
                setup.get(VisionSettings.FACING),
                setup.get(VisionSettings.RANGE),
                setup.get(VisionSettings.HALF_ANGLE));
        return new VisionInput(
                cone,
                setup.get(VisionSettings.PLAYER),
                setup.get(VisionSettings.GRID),
                setup.get(VisionSettings.CELL_SIZE));
    }

    Setup toSetup() {
        return Setup.DEFAULTS
                .with(VisionSettings.ENEMY, cone.eye())
                .with(VisionSettings.FACING, cone.facing())
                .with(VisionSettings.RANGE, cone.range())
                .with(VisionSettings.HALF_ANGLE, cone.halfAngle())
                .with(VisionSettings.PLAYER, target)
                .with(VisionSettings.GRID, walls)
                .with(VisionSettings.CELL_SIZE, cellSize);
    }

    /** The same look from another place. */
    VisionInput from(Vec eye) {
        return new VisionInput(new Cone(eye, cone.facing(), cone.range(), cone.halfAngle()), target, walls, cellSize);
    }

    /** The same look at another target. */
    VisionInput at(Vec newTarget) {
        return new VisionInput(cone, newTarget, walls, cellSize);
    }
}
