package glassroom.chapters.bullets.lead;

import glassroom.algo.bullets.Intercept;
import glassroom.algo.bullets.Lead.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;

/** The race between the ship and the bullet, on the field and as a graph, and the shot that comes of it. */
final class LeadDiagram {
    private static final Topic<?, ?> LEAD = LeadTopic.TOPIC;
    private static final Box FIELD = new Box(0, 0, 0.63, 1);
    private static final Box GRAPH = new Box(0.64, 0, 0.36, 1);
    private static final double SHIP_PX = 9;

    private final Sketch sketch = new Sketch();
    private final Moment<LeadInput, Intercept> moment;
    private final double progress;
    private final LeadInput input;
    private final Intercept shot;
    private final LeadScene scene;

    LeadDiagram(Moment<LeadInput, Intercept> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        input = moment.input();
        shot = moment.output();
        scene = LeadScene.of(moment.setup());
    }

    Picture draw() {
        boolean timed = shot.found() && (moment.isLast() || moment.isAt(Label.GUESS, Label.LINEAR, Label.ROOT));
        sketch.graphPaper(2 * DiagramParts.SQUARE);
        scene.drawCourse(sketch);
        if (moment.isLast()) {
            shot();
        } else if (moment.isAt(Label.OFFSET)) {
            offset();
        } else if (timed) {
            reach();
        } else {
            scene.drawRace(sketch);
        }
        scene.drawArrow(sketch, moment.isAt(Label.OFFSET) || moment.isLast());
        scene.drawEnds(sketch);
        Picture picture = Picture.of(
                        sketch.panel(scene.view()).framed(FIELD),
                        RaceGraph.of(input)
                                .panel(timed ? markedTime() : Double.NaN, missedMeeting())
                                .framed(GRAPH))
                .key(Style.line(Role.PRIMARY), LEAD.text("legend.ship"))
                .key(Style.line(Role.SECONDARY), LEAD.text("legend.bullet"));
        return moment.steps().isEmpty() ? picture : picture.with(new LeadCard(moment).card());
    }

    /** The time that the code found, or in the end the bullet's flight if the code did not aim by that time. */
    private double markedTime() {
        return moment.isLast() && !Differences.near(input.shipAt(shot.time()), shot.point()) ? flight() : shot.time();
    }

    /** The time of the true meeting if the answer misses it, or else NaN. */
    private double missedMeeting() {
        return moment.ghost()
                .filter(right -> moment.isLast() && right.found() && !Differences.near(shot.point(), right.point()))
                .map(Intercept::time)
                .orElse(Double.NaN);
    }

    /** The ticks that the bullet takes to the point that it is aimed at. */
    private double flight() {
        return input.from().distanceTo(shot.point()) / input.speed();
    }

    private void offset() {
        Marks.segment(sketch, input.from(), input.from().toward(input.to(), progress), Style.line(Role.COOL), true);
        Marks.measure(
                sketch,
                input.from(),
                input.to(),
                scene.tip(),
                LEAD.text("label.offset", Figures.of(input.offset())),
                Role.COOL);
    }

    /** The ring that the bullet reaches in the time that was found, and where the ship is then. */
    private void reach() {
        double time = shot.time() * progress;
        if (scene.canDraw(input.shipAt(time))) {
            sketch.circle(input.from(), input.speed() * time, Style.line(Role.SECONDARY));
            sketch.dot(input.shipAt(time), SHIP_PX + 3, Style.FOCUS);
            ship(input.shipAt(time), LEAD.text("label.after", Figures.of(shot.time())));
        }
    }

    private void shot() {
        moment.ghost()
                .map(Intercept::point)
                .filter(right -> !Differences.near(shot.point(), right) && scene.canDraw(right))
                .ifPresent(this::ghost);
        Vec point = shot.point();
        if (!scene.canDraw(point)) {
            return;
        }

        Vec bullet = input.from().toward(point, progress);
        Vec ship = input.shipAt(flight() * progress);
        boolean meets = Differences.near(input.shipAt(flight()), point);
        sketch.line(input.from(), bullet, Style.line(Role.SECONDARY).width(2.5));
        if (scene.canDraw(ship)) {
            ship(ship, meets ? LEAD.text("label.meet", Figures.of(point)) : LEAD.text("label.byThen"));
        }
        sketch.dot(bullet, 5, Style.solid(Role.SECONDARY));
    }

    private void ship(Vec at, Text name) {
        disc(at, DiagramParts.SHIP);
        if (scene.view().contains(at)) {
            sketch.label(at, scene.outward(), name, Role.RESULT);
        } else {
            pointTo(at, name);
        }
    }

    /** An arrow at the picture's edge, toward a place beyond it. */
    private void pointTo(Vec place, Text name) {
        sketch.detail((near, sight) -> {
            Vec tip = sight.visible().grown(-0.5 * sight.em()).nearest(place);
            Vec back = tip.minus(place).normalized();
            Vec tail = tip.plus(back.times(1.5 * sight.em()));
            if (!back.isZero()) {
                near.arrow(tail, tip, Style.line(Role.RESULT).width(3));
            }
            near.label(tail, Marks.toward(back), name, Role.RESULT);
        });
    }

    private void disc(Vec at, Style style) {
        sketch.dot(at, SHIP_PX, style);
        sketch.detail((near, sight) -> near.keepClear(DiagramParts.around(at, SHIP_PX / sight.scale())));
    }

    private void ghost(Vec right) {
        sketch.line(input.from(), right, Style.GHOST.width(1.5));
        disc(right, Style.GHOST.width(1.5));
        Vec along =
                input.from().plus(right.minus(input.from()).limited(scene.view().height()));
        Marks.measure(sketch, input.from(), along, input.to(), LEAD.text("label.ghost"), Role.MUTED);
    }
}
