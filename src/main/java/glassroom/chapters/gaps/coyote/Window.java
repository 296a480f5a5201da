package glassroom.chapters.gaps.coyote;

import glassroom.algo.gaps.Coyote.Label;
import glassroom.lesson.settings.Numerals;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.picture.Role;
import glassroom.text.Names;
import glassroom.text.Rounding;
import glassroom.text.Text;

/** The two windows, which differ only in what opens them. */
enum Window {
    FLOOR,
    PRESS;

    Setting<Double> since() {
        return this == FLOOR ? CoyoteSettings.SINCE_FLOOR : CoyoteSettings.SINCE_PRESS;
    }

    Setting<Double> length() {
        return this == FLOOR ? CoyoteSettings.COYOTE_TIME : CoyoteSettings.BUFFER_TIME;
    }

    /** The pitfall that leaves this window out. */
    Pitfall missing() {
        return this == FLOOR ? CoyoteSettings.NO_COYOTE : CoyoteSettings.NO_BUFFER;
    }

    /** The step that tests it. */
    Label label() {
        return this == FLOOR ? Label.FLOOR : Label.PRESS;
    }

    Role role() {
        return this == FLOOR ? Role.SECONDARY : Role.PRIMARY;
    }

    Text title() {
        return Text.of("coyote.window." + Names.of(this));
    }

    /** What opened it, and when. */
    Text event(double ago) {
        String when = ago == 0 ? "now" : ago >= CoyoteInput.LONG_AGO ? "never" : "ago";
        return Text.of("coyote.label." + Names.of(this) + "." + when, seconds(ago));
    }

    /** With a third decimal where a count of ticks needs it, so that two unlike times do not read alike. */
    static String seconds(double time) {
        return Numerals.write(Rounding.shown(time, 3));
    }
}
