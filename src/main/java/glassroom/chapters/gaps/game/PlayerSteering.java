package glassroom.chapters.gaps.game;

import glassroom.chapters.gaps.physics.Body;

/**
 * Runs and jumps as the player asks.
 *
 * @param way -1, 0 or 1
 * @param jump whether the jump key has been granted a jump at this tick
 */
record PlayerSteering(int way, boolean jump, double speed, double jumpSpeed) implements Driver {
    @Override
    public Body drive(Body body) {
        Body running = body.running(way * speed);
        return jump ? running.jumping(jumpSpeed) : running;
    }
}
