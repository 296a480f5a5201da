package glassroom.chapters.gaps.view;

import glassroom.chapters.gaps.game.Actor;
import glassroom.chapters.gaps.slide.BoxMover;
import glassroom.chapters.gaps.slide.SlideInput;
import glassroom.math.Vec;
import glassroom.picture.Sketch;
import glassroom.picture.Style;

/** Dashed boxes where the right slide would take an actor, while a pitfall or a learner's code moves it. */
record SlideGhosts(Sketch sketch, int tick, BoxMover mover) {
    /** One tick's error is too small to see, so the latest move is made this many times over. */
    private static final int MOVES = 30;

    private static final int PASSAGE_TICKS = 90;

    void draw(Actor actor) {
        actor.moves()
                .passage()
                .filter(passage -> tick - passage.tick() < PASSAGE_TICKS)
                .ifPresent(passage -> sketch.rect(passage.right(), Style.GHOST));
        SlideInput latest = actor.moves().latest();
        Vec right = repeated(latest, BoxMover.REFERENCE);
        if (right.distanceTo(repeated(latest, mover)) > 1) {
            sketch.rect(latest.boxAt(right), Style.GHOST);
        }
    }

    private static Vec repeated(SlideInput input, BoxMover code) {
        Vec at = input.at();
        for (int move = 0; move < MOVES; move++) {
            at = code.slide(input.from(at)).position();
        }
        return at;
    }
}
