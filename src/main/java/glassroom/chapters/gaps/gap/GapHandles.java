package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.FloorRay;
import glassroom.chapters.gaps.physics.Body;
import glassroom.lesson.Calls;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;

/** What dragging the body, or either end of its ray, does to the settings. */
final class GapHandles {
    static final String BODY = "body";
    static final String RAY_START = "ray-start";
    static final String RAY_END = "ray-end";

    private static final Box OFFSETS = Box.around(Vec.ZERO, 128, 128);

    private GapHandles() {}

    static Setup drag(Setup setup, Gesture.Drag drag) {
        return switch (drag.handle()) {
            case BODY -> withBodyAt(setup, drag.to());
            case RAY_START -> withRayFrom(setup, drag.to());
            case RAY_END ->
                setup.with(
                        GapSettings.BODY.length,
                        BodySettings.LENGTH.snap(drag.to().y() - rayStart(setup).y()));
            default -> setup;
        };
    }

    /** The camera stays where it is, so that the level keeps still under the pointer. */
    private static Setup withBodyAt(Setup setup, Vec point) {
        GapInput input = GapInput.of(setup);
        Body dropped = TileEditing.dropped(input.body(), point, input.level());
        return setup.with(GapSettings.CAMERA, GapSettings.camera(setup))
                .with(GapSettings.AT, dropped.position())
                .with(GapSettings.ON_FLOOR, dropped.onFloor())
                .with(GapSettings.FALL_SPEED, 0.0);
    }

    private static Setup withRayFrom(Setup setup, Vec point) {
        GapInput input = GapInput.of(setup);
        Body body = input.body();
        double scale = input.tuning().sensor().scalesWithBody() ? body.build().scale() : 1;
        Vec start = point.minus(body.position()).times(1 / scale);
        // A trial offset shows whether the code mirrors it.
        Vec trial = rayStart(setup.with(GapSettings.BODY.offset, new Vec(1, 0)));
        int mirror = trial.x() < body.position().x() ? -1 : 1;
        return setup.with(
                GapSettings.BODY.offset,
                OFFSETS.nearest(new Vec(start.x() * mirror, start.y())).snapped(1));
    }

    private static Vec rayStart(Setup setup) {
        GapInput input = GapInput.of(setup);
        FloorRay ray =
                GapDecider.of(Calls.under(setup)).look(input, input.direction()).ray();
        return ray == null ? input.body().position() : ray.from();
    }
}
