package glassroom.chapters.gaps.gap;

import static glassroom.chapters.gaps.gap.GapSettings.RIG;

import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.picture.Panel;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import glassroom.trace.Step;

/** The three timers as bars that drain. */
record TimerBars(Moment<Setup, GapTopic.Outcome> moment, double progress) {
    private static final double BAR_WIDTH = 112;
    private static final double PITCH = 122;
    private static final double HEIGHT = 46;

    Panel panel() {
        Sketch sketch = new Sketch();
        Setup setup = moment.setup();
        bar(sketch, 0, "check", setup.get(GapSettings.CHECK_LEFT), setup.get(RIG.interval));
        bar(sketch, 1, "cooldown", setup.get(GapSettings.COOLDOWN_LEFT), setup.get(RIG.cooldown));
        bar(sketch, 2, "delay", setup.get(GapSettings.DELAY_LEFT), setup.get(RIG.delay));
        return sketch.panel(new Box(-2, 0, 2 * PITCH + BAR_WIDTH + 4, HEIGHT));
    }

    /** The steps report each timer under its name whenever they read or set it. */
    private void bar(Sketch sketch, int place, String name, double before, double whole) {
        double previous = before;
        double left = before;
        for (Step step : moment.past()) {
            previous = left;
            left = step.values().has(name) ? step.values().number(name) : left;
        }
        double full = Math.max(whole, before);
        double share = full == 0 ? 0 : Numbers.lerp(previous, left, progress) / full;
        Box track = new Box(place * PITCH, 24, BAR_WIDTH, 18);
        boolean lit = moment.step().values().has(name);
        sketch.rect(
                track,
                3,
                Style.solid(Role.FLOOR).outlined(lit ? Role.FOCUS : Role.GUIDE).width(lit ? 2 : 1));
        if (share > 0) {
            sketch.rect(
                    new Box(track.x(), track.y(), BAR_WIDTH * share, track.height()), 3, Style.tint(Role.COOL, 0.55));
        }
        sketch.letters(new Box(track.x(), 7, BAR_WIDTH, 13), Text.of("gap.timer." + name), Role.MUTED);
        sketch.letters(Box.around(track.centre(), BAR_WIDTH, 13), Text.formula("{0} / {1} s", left, whole), Role.INK);
    }
}
