package glassroom.chapters.gaps.game;

import glassroom.chapters.gaps.physics.Body;

/** Keeps a body going to and fro: it runs the way that it faces, and turns round when it walks into a wall. */
record WallTurn(double speed) implements Driver {
    @Override
    public Body drive(Body body) {
        Body running = body.running(body.facing() * speed);
        return body.onFloor() && body.onWall() ? running.turned() : running;
    }
}
