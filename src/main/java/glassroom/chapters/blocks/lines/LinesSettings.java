package glassroom.chapters.blocks.lines;

import glassroom.chapters.blocks.well.WellSetting;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.math.Grid;
import java.util.List;

/** The settings and pitfalls of the lines topic. */
public final class LinesSettings {
    static final String ID = "lines";
    static final Setting<Grid> BOARD = WellSetting.setting(ID);

    public static final Pitfall SKIP_TOP_ROW = new Pitfall(ID, "skip-top-row", "top");
    static final Pitfall SKIP_AFTER_CLEAR = new Pitfall(ID, "skip-after-clear", "double");
    public static final List<Pitfall> PITFALLS = List.of(SKIP_TOP_ROW, SKIP_AFTER_CLEAR);

    private LinesSettings() {}
}
