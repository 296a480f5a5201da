package glassroom.chapters.bullets.view;

import glassroom.chapters.bullets.game.BulletsState;
import glassroom.chapters.bullets.game.Disc;
import glassroom.chapters.bullets.game.ShipScore;
import glassroom.chapters.bullets.game.Volley;
import glassroom.chapters.bullets.hit.HitTopic;
import glassroom.math.Vec;
import glassroom.picture.LabelSide;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;

/** What right code would have done: where its bullets would be, and the verdict that it would have given. */
record FieldGhosts(Sketch sketch, BulletsState state, double shipRadius) {
    /** A wrong verdict lasts one tick, so it stays on show for long enough to be read. */
    private static final int MISTAKE_TICKS = 60;

    private static final Style BULLET = Style.GHOST.width(1.5);

    void draw() {
        for (Volley ghost : state.emitter().ghosts()) {
            ghost.visit(
                    state.clock(),
                    (index, x, y) -> sketch.circle(new Vec(x, y), ghost.kind().radius(), BULLET));
        }
        ShipScore.Mistake mistake = state.score().mistake();
        if (mistake != null && state.clock() - mistake.clock() < MISTAKE_TICKS) {
            verdict(mistake);
        }
    }

    private void verdict(ShipScore.Mistake mistake) {
        double radius = shipRadius + 18;
        sketch.circle(mistake.ship(), radius, Style.GHOST);
        Disc bullet = mistake.bullet();
        if (bullet != null) {
            sketch.circle(bullet.centre(), bullet.radius(), BULLET);
        }
        sketch.label(
                mistake.ship(),
                new LabelSide(0, radius),
                HitTopic.TOPIC.text("label.ghost", mistake.shouldHit()),
                Role.MUTED);
    }
}
