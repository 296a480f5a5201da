package glassroom.chapters.gaps.slide;

import glassroom.chapters.gaps.gap.TileEditing;
import glassroom.chapters.gaps.physics.Body;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;

/** What dragging the body, or the tip of its move, does to the settings. */
final class SlideHandles {
    static final String BODY = "body";
    static final String START = "start";
    static final String TIP = "move";

    private SlideHandles() {}

    /** The other end of the arrow and the camera stay where they are, so that the level keeps still under the pointer. */
    static Setup drag(Setup setup, Gesture.Drag drag) {
        SlideInput input = SlideInput.of(setup);
        int magnify = setup.get(SlideSettings.MAGNIFY);
        Vec to = input.boxAt(drag.to()).keptIn(SlideSettings.stage(setup)).centre();
        if (drag.handle().equals(TIP)) {
            Vec arrow = to.minus(input.at()).snapped(1);
            return setup.with(SlideSettings.MOVE, new Vec(arrow.x() / magnify, arrow.y() / magnify));
        } else if (!drag.handle().equals(BODY) && !drag.handle().equals(START)) {
            return setup;
        }
        Body body = new Body(new Body.Build(input.size(), 1, 0), input.at(), Vec.ZERO, 0, false, false);
        Vec at = TileEditing.dropped(body, to, input.level()).position();
        return setup.with(SlideSettings.CAMERA, SlideSettings.camera(setup))
                .with(SlideSettings.AT, at)
                .with(SlideSettings.MOVE, magnify == 1 ? input.at().minus(at).plus(input.move()) : input.move());
    }
}
