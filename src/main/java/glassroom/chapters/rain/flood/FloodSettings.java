package glassroom.chapters.rain.flood;

import glassroom.chapters.rain.board.BoardLetters;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;

/** The flood topic's settings and pitfalls. */
public final class FloodSettings {
    static final String ID = "flood";

    private static final String GARDEN = "S,R,L,I1,P3/T3,I1,T1,R,L1/I,R,T3,L1,I/L3,I1,L2,L,P3";

    public static final Setting<PipeBoard> BOARD =
            Setting.of(ID, "board", BoardLetters.TYPE, BoardLetters.TYPE.parse(GARDEN));
    public static final Setting<Boolean> SHOW_MASKS = Setting.overlay(ID, "showMasks", true);

    public static final Pitfall ONE_SIDED = new Pitfall(ID, "one-sided", "closed-door");
    public static final Pitfall NO_VISITED = new Pitfall(ID, "no-visited", "loop");

    private FloodSettings() {}
}
