package glassroom.chapters.bullets.game;

import glassroom.chapters.bullets.bounce.BounceInput;
import glassroom.chapters.bullets.bounce.BounceTopic;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.check.Differences;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One tick's bounces. A bullet that overlaps a wall gets its new velocity before it moves, so each tick's move is one
 * straight line, which the hit test can sweep.
 */
final class WallBounces {
    /** The next wall lets a bullet through, so that the field empties. */
    static final int MOST_BOUNCES = 2;

    /** Right code is out of a wall in a few ticks. A bullet that is still in it after this many is left to itself. */
    private static final int TICKS_IN_A_WALL = 20;

    /** A learner's code is asked this often in a tick, and ours answers for the rest. */
    private static final int MOST_CALLS = 500;

    /** The diagram follows one bounce in this many ticks. It would flicker from wall to wall if it followed all. */
    private static final int TICKS_ON_SHOW = 30;

    private final double restitution;
    private final int clock;
    private final Calls calls;
    private final List<Volley> newGhosts = new ArrayList<>();
    private int roomForGhosts;
    private int asked;
    private @Nullable Call<BounceInput, Vec> toShow;
    private boolean showsAMistake;
    private boolean hasShownLately;

    /** The same for all of a tick's calls, so their legs share one. */
    private @Nullable Setup pitfalls;

    WallBounces(double restitution, int clock, Calls calls) {
        this.restitution = restitution;
        this.clock = clock;
        this.calls = calls;
    }

    /** Turns the bullets that are at a wall. The diagram prefers a wrong bounce to a right one. */
    Emitter bounce(Emitter emitter) {
        roomForGhosts = EmitterGun.MOST_GHOSTS
                - emitter.ghosts().stream().mapToInt(Volley::size).sum();
        List<Volley> volleys = bounced(emitter.volleys());
        if (toShow != null && !hasShownLately) {
            calls.show(toShow);
        }
        List<Volley> ghosts =
                new WallBounces(restitution, clock, Calls.under(Setup.DEFAULTS)).bounced(emitter.ghosts());
        return emitter.withBullets(
                volleys, Stream.concat(ghosts.stream(), newGhosts.stream()).toList());
    }

    private List<Volley> bounced(List<Volley> volleys) {
        return volleys.stream().map(this::bounced).toList();
    }

    private Volley bounced(Volley volley) {
        Box clear = BulletsSettings.FIELD.grown(-volley.kind().radius());
        Map<Integer, Leg> turned = new LinkedHashMap<>();
        for (int index = 0; index < volley.size(); index++) {
            Leg leg = volley.leg(index);
            hasShownLately |= leg != null && leg.metAt() >= clock - clock % TICKS_ON_SHOW;
            if ((leg == null || leg.meetings() <= MOST_BOUNCES) && volley.isOutside(clear, index, clock)) {
                Leg next = atWall(volley, index, clear);
                if (next != null) {
                    turned.put(index, next);
                }
            }
        }
        return turned.isEmpty() ? volley : volley.with(turned);
    }

    /** The new leg of a bullet that overlaps a wall, or two in a corner. Null if it flies on as it was. */
    private @Nullable Leg atWall(Volley volley, int index, Box clear) {
        Leg leg = volley.leg(index);
        Vec at = volley.place(index, clock);
        Vec before = volley.place(index, clock - 1);
        boolean isFresh = leg != null && clock - leg.metAt() < TICKS_IN_A_WALL;
        // One that left while the walls were off does not come back.
        boolean arrives = (isFresh || BulletsSettings.FIELD.contains(before))
                && FieldWall.ALL.stream().anyMatch(wall -> wall.isCrossed(clear, at) && !wall.isCrossed(clear, before));
        if (arrives && leg != null && leg.meetings() == MOST_BOUNCES) {
            return leg.passingThrough();
        } else if (!arrives && !isFresh) {
            return null;
        }
        Vec step = volley.step(index);
        Vec right = step;
        BounceInput cause = null;
        // Each further bounce in the same wall is smaller, until its numbers show nothing.
        Leg firstWrong = leg != null && leg.isWrong() && !arrives ? leg : null;
        for (FieldWall wall : FieldWall.ALL) {
            if (wall.isCrossed(clear, at)) {
                BounceInput input = new BounceInput(step, wall.normal(), restitution);
                boolean isNew = !wall.isCrossed(clear, before);
                step = Volley.flyable(ask(input, isNew, firstWrong));
                right = Calls.reference(BounceTopic.TOPIC, new BounceInput(right, wall.normal(), restitution));
                cause = isNew || input.isChangedBy(step) ? input : cause;
            }
        }
        if (cause == null) {
            return null;
        }
        int meetings = (leg == null ? 0 : leg.meetings()) + (arrives ? 1 : 0);
        int metAt = arrives || leg == null ? clock : leg.metAt();
        boolean hasGhost = leg != null && leg.hasGhost();
        boolean isWrong = !Differences.near(step, right);
        if (!hasGhost && roomForGhosts > 0 && isWrong) {
            newGhosts.add(volley.only(
                    index,
                    new Leg(
                            clock,
                            at.x(),
                            at.y(),
                            right.x(),
                            right.y(),
                            cause,
                            clock,
                            false,
                            Setup.DEFAULTS,
                            meetings,
                            metAt,
                            false)));
            roomForGhosts--;
            hasGhost = true;
        }
        return new Leg(
                clock,
                at.x(),
                at.y(),
                step.x(),
                step.y(),
                firstWrong == null ? cause : firstWrong.cause(),
                firstWrong == null ? clock : firstWrong.causedAt(),
                isWrong || firstWrong != null,
                firstWrong == null ? Objects.requireNonNull(pitfalls) : firstWrong.pitfalls(),
                meetings,
                metAt,
                hasGhost);
    }

    private Vec ask(BounceInput input, boolean isNew, @Nullable Leg firstWrong) {
        asked++;
        if (asked > MOST_CALLS && calls.isReplaced(BounceTopic.TOPIC)) {
            return Calls.reference(BounceTopic.TOPIC, input);
        }
        Call<BounceInput, Vec> call = calls.make(BounceTopic.TOPIC, input);
        if (pitfalls == null) {
            pitfalls = call.context();
        }
        boolean isMistake = !calls.isReference(BounceTopic.TOPIC)
                && !Differences.near(call.output(), Calls.reference(BounceTopic.TOPIC, input));
        if (isMistake ? !showsAMistake : isNew && toShow == null) {
            toShow = firstWrong == null ? call : calls.make(BounceTopic.TOPIC, firstWrong.cause());
            showsAMistake = isMistake;
        }
        return call.output();
    }
}
