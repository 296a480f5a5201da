package glassroom.chapters.room.vision;

import static glassroom.chapters.room.vision.VisionSettings.CELL_SIZE;
import static glassroom.chapters.room.vision.VisionSettings.ENEMY;
import static glassroom.chapters.room.vision.VisionSettings.FACING;
import static glassroom.chapters.room.vision.VisionSettings.GRID;
import static glassroom.chapters.room.vision.VisionSettings.HALF_ANGLE;
import static glassroom.chapters.room.vision.VisionSettings.PLAYER;
import static glassroom.chapters.room.vision.VisionSettings.RANGE;
import static glassroom.chapters.room.vision.VisionSettings.VIEW_FROM;
import static glassroom.chapters.room.vision.VisionSettings.VIEW_TO;

import glassroom.algo.room.Vision;
import glassroom.algo.room.Vision.Check;
import glassroom.algo.room.Vision.Sight;
import glassroom.lesson.Example;
import glassroom.lesson.Moment;
import glassroom.lesson.OldShortTopic;
import glassroom.lesson.input.Brush;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.Numbers;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.text.Names;
import glassroom.text.Text;
import glassroom.trace.Excerpt;
import glassroom.trace.Probe;
import glassroom.trace.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether the enemy sees the player, and which of three tests says no. */
public final class VisionTopic implements OldShortTopic<Sight> {
    public static final VisionTopic TOPIC = new VisionTopic();

    private static final String YARD = "viewTo=448,288 grid="
            + String.join(
                    "/",
                    "..............",
                    "..............",
                    "..............",
                    "..............",
                    "..............",
                    ".......#......",
                    ".......#......",
                    "..............",
                    "..............");

    private static final String CRACK = "viewTo=352,288 grid="
            + String.join(
                    "/",
                    "...........",
                    "...........",
                    "...........",
                    "...........",
                    "...........",
                    "......#....",
                    ".....#.....",
                    "...........",
                    "...........");

    private static final List<String> VERDICTS = List.of("seen", "range", "angle", "wall");

    private VisionTopic() {}

    @Override
    public String id() {
        return VisionSettings.ID;
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(ENEMY, FACING, PLAYER, RANGE, HALF_ANGLE, GRID, CELL_SIZE, VIEW_FROM, VIEW_TO);
    }

    @Override
    public List<Pitfall> pitfalls() {
        return List.of(VisionSettings.UNWRAPPED_ANGLE, VisionSettings.UNNORMALIZED_DOT, VisionSettings.NO_RAY);
    }

    @Override
    public List<String> tools() {
        return List.of("wall");
    }

    @Override
    public Optional<Setting<Grid>> map() {
        return Optional.of(GRID);
    }

    @Override
    public List<Example> examples() {
        return List.of(
                new Example("seen", YARD + " enemy=144,144 player=256,72"),
                new Example("far", YARD + " enemy=144,144 player=344,80"),
                new Example("aside", YARD + " enemy=144,144 player=168,32"),
                new Example("wall", YARD + " enemy=144,144 player=280,200"),
                new Example("seam", YARD + " enemy=208,128 facing=170 player=88,80"),
                new Example("corner", CRACK + " enemy=112,112 facing=15 player=220,220"));
    }

    @Override
    public List<Excerpt> code(Setup setup) {
        return List.of(Excerpt.of(Vision.class, "look", "angleOff"));
    }

    @Override
    public Map<String, Role> roles() {
        return Map.of(
                "target",
                Role.PRIMARY,
                "offset",
                Role.PRIMARY,
                "distance",
                Role.PRIMARY,
                "angle",
                Role.RESULT,
                "range",
                Role.SECONDARY,
                "halfAngle",
                Role.SECONDARY,
                "cell",
                Role.COOL);
    }

    @Override
    public Setup edit(Setup setup, Gesture gesture) {
        if (gesture instanceof Gesture.Drag drag) {
            Box view = VisionSettings.view(setup);
            return dragged(setup, drag, view)
                    .with(VIEW_FROM, typable(view.corner()))
                    .with(VIEW_TO, typable(new Vec(view.right(), view.bottom())));
        }
        Grid painted = Brush.paint(setup.get(GRID), setup.get(CELL_SIZE), gesture, Grid.WALL, cell -> false);
        return painted.equals(setup.get(GRID)) ? setup : setup.with(GRID, painted);
    }

    private static Setup dragged(Setup setup, Gesture.Drag drag, Box view) {
        Vec offset = drag.to().minus(setup.get(ENEMY));
        double pitch = setup.get(CELL_SIZE) / 32;
        Vec place = typable(view.grown(-pitch).nearest(drag.to()).snapped(pitch));
        return switch (drag.handle()) {
            case "player" -> setup.with(PLAYER, place);
            case "enemy" -> setup.with(ENEMY, place);
            case "facing" -> setup.with(FACING, Angles.wrap(Numbers.rint(offset.heading())));
            case "halfAngle" ->
                setup.with(
                        HALF_ANGLE,
                        Numbers.rint(Math.abs(Angles.wrap(offset.heading() - Angles.wrap(setup.get(FACING))))));
            default -> setup.with(RANGE, Math.min(Numbers.rint(offset.length() / pitch) * pitch, Type.FARTHEST));
        };
    }

    /** Within what a point setting can hold. */
    private static Vec typable(Vec point) {
        return Box.around(Vec.ZERO, 2 * Type.FARTHEST, 2 * Type.FARTHEST).nearest(point);
    }

    /** Each verdict is as likely as any other. */
    @Override
    public Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        Setup yard = examples().get(0).setup(this);
        int wanted = random.nextInt(VERDICTS.size());
        while (true) {
            Vec enemy = new Cell(random.nextInt(4, 11), random.nextInt(3, 6)).centre(32);
            Vec player = new Cell(random.nextInt(14), random.nextInt(9)).centre(32);
            Setup setup = yard.with(ENEMY, enemy).with(PLAYER, player).with(FACING, 15.0 * random.nextInt(-11, 13));
            Sight sight = compute(setup, Probe.SILENT);
            boolean onFloor =
                    Stream.of(enemy, player).noneMatch(at -> yard.get(GRID).isWall(Cell.at(at, 32)));
            if (onFloor
                    && sight.distance() > 64
                    && sight.distance() < 200
                    && verdict(sight).equals(VERDICTS.get(wanted))) {
                return setup;
            }
        }
    }

    @Override
    public Sight compute(Setup setup, Probe probe) {
        return VisionSettings.vision(setup).look(setup.get(ENEMY), setup.get(FACING), setup.get(PLAYER), probe);
    }

    @Override
    public Values fields(Sight sight) {
        return Values.of("distance", sight.distance())
                .and("angle", sight.angle())
                .and("sees", sight.sees())
                .and("stoppedBy", sight.sees() ? null : verdict(sight));
    }

    @Override
    public Text summary(Sight sight) {
        return text("end." + verdict(sight), sight.distance(), Math.abs(sight.angle()));
    }

    @Override
    public Picture picture(Moment<Setup, Sight> moment, double progress) {
        return new VisionDiagram(moment, progress).draw();
    }

    @Override
    public Optional<Question> question(Moment<Setup, Sight> moment) {
        if (!moment.isAt("measure")) {
            return Optional.empty();
        }
        Sight sight = moment.output();
        return Optional.of(new Question(
                text("ask"),
                VERDICTS.stream()
                        .map(verdict -> new Question.Answer(
                                text("answer." + verdict), null, verdict.equals(verdict(sight)), summary(sight)))
                        .toList()));
    }

    /** The test that stopped it, or {@code seen}. */
    public static String verdict(Sight sight) {
        Check check = sight.stoppedBy();
        return check == null ? "seen" : Names.of(check);
    }
}
