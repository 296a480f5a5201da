package glassroom.chapters.gaps.slide;

import glassroom.algo.gaps.SlideResult;
import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.chapters.gaps.gap.DecksType;
import glassroom.lesson.Call;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setting.Place;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Box;
import glassroom.math.Grid;
import glassroom.math.Vec;
import java.util.List;

/** One move against the tiles, as settings. */
public final class SlideSettings {
    public static final Pitfall END_ONLY = new Pitfall("slide", "end-only", "thin-wall");
    static final Pitfall STOP_DEAD = new Pitfall("slide", "stop-dead", "seams");

    static final Setting<Grid> GRID = hidden("grid", Types.GRID, Types.GRID.parse("....#./....#./....#."));
    static final Setting<List<Box>> DECKS = hidden("decks", new DecksType(), List.of());
    static final Setting<Vec> AT = Setting.of("slide", "at", Types.POINT, new Vec(56, 20));
    static final Setting<Vec> SIZE = Setting.of("slide", "size", Types.POINT, ActorKind.PLAYER.size());
    static final Setting<Vec> MOVE = Setting.of("slide", "move", Types.POINT, new Vec(120, 56));
    static final Setting<ActorKind> ACTOR = hidden("actor", Types.choice(ActorKind.class), ActorKind.PLAYER);
    static final Setting<Vec> CAMERA = hidden("camera", Types.POINT, Vec.ZERO);

    /** How many times their length the arrows are drawn, since a tick's move in the game is a pixel or two. */
    static final Setting<Integer> MAGNIFY = Setting.of("slide", "magnify", new Type.Whole(1, 32), 1);

    static final List<Setting<?>> ALL = List.of(GRID, DECKS, AT, SIZE, MOVE, MAGNIFY, ACTOR, CAMERA);

    private static final Box LARGEST_WHOLE_LEVEL = new Box(0, 0, 10 * TileLevel.TILE_PX, 8 * TileLevel.TILE_PX);

    private SlideSettings() {}

    /** A call of the game's, with what the diagram needs to show it well. */
    public static Call<SlideInput, SlideResult> forDiagram(Call<SlideInput, SlideResult> call, ActorKind kind) {
        double length = call.input().move().length();
        int magnify = length < 1.25 ? 32 : length < 2.5 ? 16 : length < 10 ? 4 : 1;
        return call.seenWith(ACTOR, kind).seenWith(MAGNIFY, magnify);
    }

    /** The part of the level in which things are dragged: all of a small one, or else the camera's surroundings. */
    static Box stage(Setup setup) {
        Box level = setup.get(GRID).bounds(TileLevel.TILE_PX);
        return LARGEST_WHOLE_LEVEL.holds(level) ? level : Box.around(camera(setup), 128, 88);
    }

    static Vec camera(Setup setup) {
        return setup.get(setup.has(CAMERA) ? CAMERA : AT);
    }

    private static <T> Setting<T> hidden(String name, Type<T> type, T initial) {
        return Setting.of("slide", name, type, initial).in(Place.HIDDEN);
    }
}
