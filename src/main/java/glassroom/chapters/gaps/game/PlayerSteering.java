package glassroom.chapters.gaps.game;

import glassroom.chapters.gaps.physics.Body;

/**
 * Runs and jumps as the player asks.
 *
 * @param way -1, 0 or 1
 */
record PlayerSteering(int way, boolean jump, double speed, double jumpSpeed) implements Driver {
    @Override
    public Body drive(Body body) {
        Body running = body.running(way * speed);
        return jump && body.onFloor() ? running.jumping(jumpSpeed) : running;
    }
}
