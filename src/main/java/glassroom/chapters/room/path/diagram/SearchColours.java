package glassroom.chapters.room.path.diagram;

import glassroom.picture.Role;
import glassroom.picture.Style;

/** The colours of a search. A cost shares its colour with the end that it is measured from. */
public final class SearchColours {
    public static final Role G = Role.GOOD;
    public static final Role H = Role.PRIMARY;
    public static final Role OPEN = Role.COOL;
    static final Role CLOSED = Role.SECONDARY;
    static final Role PATH = Role.RESULT;
    static final Role CHANGE = Role.BAD;

    static final Style OPEN_FILL = Style.tint(OPEN, 0.2);
    static final Style OPEN_EDGE = Style.line(OPEN).width(1);
    static final Style NEW_PARENT = Style.line(CHANGE).width(3);
    static final Style TOUCHING = Style.tint(Role.PAPER, 0.5).outlined(Role.BAD).width(3);
    static final Style OLD_PARENT = Style.solid(Role.PAPER).outlined(CHANGE).width(1.5);
    static final Style CLOSED_FILL = Style.tint(CLOSED, 0.26);
    static final Style TIGHT = Style.tint(Role.MUTED, 0.3);
    static final Style FAR_OPEN = Style.solid(OPEN);
    static final Style FAR_CLOSED = Style.tint(CLOSED, 0.35);
    static final Style CURRENT =
            Style.tint(Role.FOCUS, 0.22).outlined(Role.FOCUS).width(3);
    public static final Style PATH_LINE = Style.line(PATH).width(3);

    private SearchColours() {}
}
