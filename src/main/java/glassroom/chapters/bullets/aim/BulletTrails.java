package glassroom.chapters.bullets.aim;

import glassroom.algo.bullets.Aim.Label;
import glassroom.algo.bullets.AimedShot;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Type;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The bullets' courses, as rows of dots.
 *
 * @param stride the ticks between two dots
 * @param dots how many a trail has
 */
record BulletTrails(Sketch sketch, Moment<AimInput, List<AimedShot>> moment, double stride, int dots) {
    private static final int MOST_DOTS = 10;

    /** More trails than this are drawn as one batch of dots, with no lines. */
    private static final int MOST_LINES = 24;

    /** Trails that reach about as far as the target. */
    static BulletTrails of(Sketch sketch, Moment<AimInput, List<AimedShot>> moment, Box view) {
        AimInput input = moment.input();
        double ticks = Math.max(input.from().distanceTo(input.to()), view.width() / 4) / Math.max(input.speed(), 1e-6);
        double stride = Math.ceil(ticks / MOST_DOTS);
        return new BulletTrails(sketch, moment, stride, (int) Math.max(1, Numbers.round(ticks / stride)));
    }

    double length() {
        return moment.input().speed() * stride * dots;
    }

    /** Every bullet of the output, beside every bullet of the right one. */
    void drawAll() {
        List<Vec> steps = steps(Shots.thinned(moment.output(), AimSettings.MOST_BULLETS));
        ghosts(moment.ghost()
                .filter(right -> !Shots.flyAlike(moment.output(), right))
                .map(right -> Shots.thinned(right, MOST_LINES))
                .orElse(List.of()));
        lines(steps);
        dots(steps);
    }

    /** The bullets that the code has fired so far, and the one that it is working on. */
    void drawUpTo(ShotInProgress now, double progress) {
        List<Vec> steps = steps(moment.output().subList(0, now.index()));
        Vec reach = Vec.polar(now.heading(), moment.input().speed() * stride);
        Vec velocity = now.velocity();
        if (velocity != null) {
            reach = velocity.times(stride * DiagramParts.grown(moment, Label.SCALE, progress));
            steps.add(reach);
        }
        if (moment.output().size() <= MOST_LINES) {
            ghosts(moment.ghost().orElse(List.of()).stream().limit(steps.size()).toList());
        }
        lines(steps);
        Style current = Style.line(velocity == null ? Role.RESULT : Role.SECONDARY);
        if (!moment.isAt(Label.UNIT) && !moment.isLast()) {
            Marks.segment(sketch, from(), from().plus(reach.times(dots)), current, true);
        }
        dots(steps);
    }

    /** For each bullet that can be drawn, the move from one of its dots to the next. */
    private List<Vec> steps(List<AimedShot> shots) {
        return shots.stream()
                .map(shot -> shot.velocity().times(stride))
                .filter(step -> step.length() < 10 * Type.FARTHEST)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private void ghosts(List<AimedShot> right) {
        List<Vec> ghosts =
                right.stream().map(shot -> shot.velocity().times(stride * dots)).toList();
        ghosts.forEach(ghost -> sketch.line(from(), from().plus(ghost), Style.GHOST.width(1.5)));
        ghosts.stream()
                .findFirst()
                .ifPresent(ghost -> sketch.label(
                        from().plus(ghost.times(0.6)), Sketch.ABOVE, AimTopic.TOPIC.text("label.ghost"), Role.MUTED));
    }

    private void lines(List<Vec> steps) {
        if (moment.output().size() <= MOST_LINES) {
            steps.forEach(step -> sketch.line(
                    from(),
                    from().plus(step.times(dots)),
                    Style.line(Role.SECONDARY).width(1)));
        }
    }

    private void dots(List<Vec> steps) {
        List<Vec> places = steps.stream()
                .flatMap(step -> IntStream.rangeClosed(1, dots).mapToObj(dot -> from().plus(step.times(dot))))
                .toList();
        if (moment.output().size() <= MOST_LINES) {
            places.forEach(place ->
                    sketch.dot(place, 4.5, Style.solid(Role.SECONDARY).faded(moment.isAt(Label.UNIT) ? 0.3 : 1)));
        } else {
            sketch.detail((detail, sight) -> detail.add(new Shape.Discs(
                    List.of(new Shape.Discs.Kind(2 / sight.scale(), Role.SECONDARY)),
                    sink -> places.forEach(place -> sink.disc(place.x(), place.y(), 0)))));
        }
    }

    private Vec from() {
        return moment.input().from();
    }
}
