package glassroom.chapters.gaps.game;

import glassroom.chapters.gaps.physics.Body;
import glassroom.chapters.gaps.physics.BodyMotion;

/** The component that sets a body's velocity first at each tick. It knows nothing of the actor that it is attached to. */
interface Driver {
    /** The body with the velocity that this component wants. Moving it is left to {@link BodyMotion}. */
    Body drive(Body body);
}
