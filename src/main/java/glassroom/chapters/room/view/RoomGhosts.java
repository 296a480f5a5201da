package glassroom.chapters.room.view;

import static glassroom.chapters.room.game.RoomWalls.BODY_PX;

import glassroom.algo.room.EnemyStateMachine;
import glassroom.chapters.room.game.PulledPath;
import glassroom.chapters.room.game.RoomRules;
import glassroom.chapters.room.game.RoomState;
import glassroom.chapters.room.path.PathSettings;
import glassroom.chapters.room.states.StatesTopic;
import glassroom.chapters.room.turn.TurnSettings;
import glassroom.chapters.room.vectors.VectorsInput;
import glassroom.chapters.room.vectors.VectorsTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.check.Differences;
import glassroom.math.Angles;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** Shows what should have happened, wherever the code in use gave a wrong answer. */
record RoomGhosts(RoomState room, RoomRules rules, Calls calls, Sketch sketch) {
    private static final double FACING_PX = 44;
    private static final double NOTICED_DEGREES = 2;

    void draw() {
        if (!calls.isReference(VectorsTopic.TOPIC)) {
            velocity(room.player(), rules.playerMove(room.input(), room.steering()));
        }
        if (calls.isReplaced(VectorsTopic.TOPIC)) {
            velocity(room.enemy().position(), room.steering().course().input());
            distance();
        }
        facing();
        frameRates();
        state();
        path();
        room.enemy().plan().pulled().ifPresent(this::pulledPath);
    }

    private void velocity(Vec at, VectorsInput move) {
        Vec velocity = calls.answer(VectorsTopic.TOPIC, move).motion().velocity();
        Vec right = Calls.reference(VectorsTopic.TOPIC, move).motion().velocity();
        if (!velocity.isFinite() && right.isZero()) {
            ring(at);
            sketch.label(at, new Vec(0, -BODY_PX - 6), Text.of("room.label.velocityNan"), Role.BAD);
        } else if (!Differences.near(velocity, right)) {
            Vec beside = right.perpendicular().limited(BODY_PX);
            Vec tip = at.plus(beside).plus(right.times(RoomOverlays.ARROW_SECONDS));
            sketch.arrow(at.plus(beside), tip, Style.GHOST);
            sketch.label(
                    tip,
                    Marks.toward(beside),
                    Text.of("room.label.should", Text.of("room.label.speed", right.length())),
                    Role.MUTED);
        }
    }

    /** The enemy goes by this distance to know when it has reached a waypoint. */
    private void distance() {
        Vec at = room.enemy().position();
        room.enemy().plan().ahead().stream().findFirst().ifPresent(waypoint -> {
            VectorsInput way = new VectorsInput(at, waypoint, 0);
            double distance = calls.answer(VectorsTopic.TOPIC, way).distance();
            double right = Calls.reference(VectorsTopic.TOPIC, way).distance();
            if (!Differences.near(distance, right)) {
                sketch.dot(waypoint, 7, Style.GHOST);
                sketch.label(
                        waypoint, Sketch.BELOW, Text.of("vision.label.shouldMeasure", distance, right), Role.MUTED);
            }
        });
    }

    private void facing() {
        Vec at = room.enemy().position();
        double right = room.steering().rightFacing();
        if (Math.abs(Angles.wrap(right - room.enemy().facing())) > NOTICED_DEGREES) {
            sketch.arrow(at, at.plus(Vec.polar(right, FACING_PX)), Style.GHOST);
        }
        if (!calls.isReference(VectorsTopic.TOPIC)
                && Double.isNaN(room.steering().answer().angle())) {
            sketch.label(at, new Vec(0, BODY_PX), Text.of("room.label.angleNan"), Role.BAD);
        }
    }

    /** One screen alone cannot show that turning depends on the frame rate, so each rate gets an arrow of its own length. */
    private void frameRates() {
        Vec at = room.enemy().position();
        List<Double> facings = rules.comparesFrameRates() ? room.steering().atFrameRates() : List.of();
        for (int i = 0; i < facings.size(); i++) {
            int rate = TurnSettings.FRAME_RATES.get(i);
            Role role = TurnSettings.role(rate);
            Vec arrow = Vec.polar(facings.get(i), FACING_PX * (i + 1));
            sketch.arrow(at, at.plus(arrow), Style.line(role));
            sketch.label(at.plus(arrow), Marks.toward(arrow.perpendicular()), Text.formula("{0} Hz", rate), role);
        }
    }

    private void state() {
        EnemyStateMachine.State right = room.senses().rightState();
        if (right != room.enemy().state()) {
            ring(room.enemy().position());
            sketch.label(
                    room.enemy().position(),
                    new Vec(0, BODY_PX + 6),
                    Text.of("room.label.should", StatesTopic.name(right)),
                    Role.MUTED);
        }
    }

    private void path() {
        List<Vec> cheapest = room.enemy().plan().ghost().stream()
                .limit(RoomOverlays.MOST_WAYPOINTS)
                .toList();
        if (cheapest.size() > 1 && !room.enemyStands()) {
            sketch.polyline(cheapest, Style.GHOST);
            // The name goes where the two paths part, so that it is not taken for that of the learner's.
            List<Vec> taken = room.enemy().plan().waypoints();
            List<Vec> apart = new ArrayList<>(cheapest);
            apart.removeAll(new LinkedHashSet<>(taken.subList(0, Math.min(taken.size(), RoomOverlays.MOST_WAYPOINTS))));
            if (!apart.isEmpty()) {
                sketch.label(apart.get(apart.size() / 2), Sketch.BELOW, PathSettings.text("key.cheapest"), Role.MUTED);
            }
        }
    }

    private void pulledPath(PulledPath pulled) {
        List<Vec> right =
                pulled.ghost().stream().limit(RoomOverlays.MOST_WAYPOINTS).toList();
        if (right.size() > 1 && !room.enemyStands()) {
            sketch.polyline(right, Style.GHOST);
            List<Vec> taken = pulled.call().output().stream()
                    .limit(RoomOverlays.MOST_WAYPOINTS)
                    .toList();
            right.stream()
                    .filter(point -> !taken.contains(point))
                    .findFirst()
                    .ifPresent(point -> sketch.label(point, Sketch.ABOVE, Text.of("smooth.key.ghost"), Role.MUTED));
        }
    }

    private void ring(Vec at) {
        sketch.circle(at, BODY_PX + 8, Style.GHOST);
    }
}
