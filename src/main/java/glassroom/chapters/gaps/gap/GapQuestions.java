package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.FloorRay;
import glassroom.algo.gaps.GapJump.Label;
import glassroom.algo.gaps.JumpDecision;
import glassroom.algo.gaps.JumpOutcome;
import glassroom.chapters.gaps.physics.Parabola;
import glassroom.lesson.Moment;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Question;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.text.Rounding;
import glassroom.text.Text;
import java.util.List;
import java.util.function.Consumer;

/** Where the ray goes, what it finds, how far the jump carries, and where the ray ought to be. */
record GapQuestions(Moment<GapInput, JumpDecision> moment) {
    List<Question> all() {
        FloorRay ray = moment.output().ray();
        if (ray == null) {
            return List.of();
        }
        // The rules that the prompts rely on hold only with no pitfall, and the offset is as typed only at scale 1.
        boolean plain = moment.ghost().isEmpty() && input().body().build().scale() == 1;
        if (moment.isAt(Label.HEADING) && plain) {
            return List.of(start(ray));
        } else if (moment.isAt(Label.AIM)) {
            // Nobody can read off the picture which side a ray that is exactly on an edge belongs to.
            boolean onEdge = FloorGap.ahead(input().body(), input().level())
                    .filter(gap -> Math.abs(gap.near().x() - ray.from().x()) < 1)
                    .isPresent();
            return onEdge ? List.of() : List.of(finding(ray));
        } else if (moment.isAt(Label.FLOOR, Label.JUMP) && plain) {
            // It comes last because its prompt gives the reach, which is asked for earlier.
            return RayPlacing.question(input(), GapDecider.of(moment.calls())).stream()
                    .toList();
        }
        double reach = input().jump().reach();
        boolean jumps =
                moment.output().outcome() == JumpOutcome.JUMP && input().body().onFloor();
        return moment.isAt(Label.GAP) && jumps && reach > 0 && Double.isFinite(reach) ? List.of(reach()) : List.of();
    }

    private Question start(FloorRay ray) {
        Vec centre = input().body().position();
        double x = Rounding.shown(centre.x(), 0);
        double offset = Rounding.shown(input().tuning().sensor().offset().x(), 0);
        int way = input().direction();
        double start = x + way * offset;
        NumberEntry entry = NumberEntry.whole((long) start, Text.of("gap.ask.start.hint"))
                .slip(x - way * offset, Text.of("gap.ask.start.side"))
                .slip(way * offset, Text.of("gap.ask.start.offsetOnly"))
                .slip(start + way * input().body().box().width() / 2, Text.of("gap.ask.start.front"));
        Consumer<GapScene> given = scene -> {
            scene.heading(1);
            scene.sketch().dot(centre, 4, Style.solid(Role.INK));
            scene.sketch().label(centre, new Vec(-way * 14, 0), Text.of("gap.label.centre", x), Role.INK);
        };
        return new Question(
                        Level.WORK_OUT,
                        Text.of("gap.ask.start", x, offset, way > 0),
                        entry,
                        Text.of("gap.ask.start.why", x, offset, way > 0, start))
                .on(close(given), close(given.andThen(scene -> scene.aimed(ray, 1))));
    }

    private Question finding(FloorRay ray) {
        boolean floor = moment.output().outcome() == JumpOutcome.FLOOR;
        Text mask = Text.of("gap.setting.mask." + input().tuning().sensor().mask());
        Consumer<GapScene> given = scene -> {
            scene.aimed(ray, 1);
            FloorGap.ahead(input().body(), input().level()).ifPresent(gap -> scene.edge(gap.near()));
        };
        return new Question(
                        Level.READ,
                        Text.of("gap.ask.ray", mask),
                        Choice.either(
                                Text.of("gap.ask.ray.floor"),
                                Text.of("gap.ask.ray.gap"),
                                floor,
                                Text.of("gap.ask.ray.hint")),
                        Text.of("gap.ask.ray.why", floor, ray.from().x()))
                .on(close(given), close(given.andThen(scene -> scene.answered(ray, floor))));
    }

    private Question reach() {
        Parabola jump = input().jump();
        NumberEntry entry = NumberEntry.rounded(jump.reach(), 0, Text.of("gap.ask.reach.hint"))
                .slip(jump.reach() / 2, Text.of("gap.ask.reach.half"))
                .slip(jump.airtime(), Text.of("gap.ask.reach.time"))
                .slip(jump.apex(), Text.of("gap.ask.reach.height"));
        GapScene flown = new GapScene(input());
        Vec landing = jump.at(jump.airtime());
        new GapFigures(flown.sketch())
                .arc(jump, jump.airtime(), Style.line(Role.RESULT).width(3.5));
        flown.over(
                jump.start(), landing, landing.y() - jump.apex() - 8, Text.of("gap.label.reach", jump.reach(), true));
        GapScene waiting = new GapScene(input());
        double speed = Math.abs(jump.velocity().x());
        waiting.velocity(speed, -jump.velocity().y());
        return new Question(
                        Level.WORK_OUT,
                        Text.of("gap.ask.reach", speed, -jump.velocity().y(), jump.gravity()),
                        entry,
                        Text.of("gap.ask.reach.why", JumpSums.airtime(jump), JumpSums.reach(jump)))
                .on(Picture.of(waiting.panel(camera())), Picture.of(flown.panel(camera())));
    }

    /** The body and its ray, as large as they can be. */
    private Picture close(Consumer<GapScene> drawing) {
        GapScene scene = new GapScene(input());
        drawing.accept(scene);
        Box view = Box.around(input().body().position().plus(0, 14), 180, 120);
        FloorRay ray = moment.output().ray();
        return Picture.of(scene.panel(
                ray == null
                        ? view
                        : view.union(Box.holding(ray.from(), ray.to()).grown(16))));
    }

    private Vec camera() {
        return GapSettings.camera(moment.setup());
    }

    private GapInput input() {
        return moment.input();
    }
}
