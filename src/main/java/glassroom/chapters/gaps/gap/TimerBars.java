package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.JumpDecision;
import glassroom.algo.gaps.JumpTimers;
import glassroom.algo.gaps.JumpTuning;
import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.picture.Panel;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import glassroom.trace.Step;

/** The three timers as bars that drain. */
record TimerBars(Moment<GapInput, JumpDecision> moment, double progress) {
    private static final double BAR_WIDTH = 112;
    private static final double PITCH = 122;
    private static final double HEIGHT = 46;

    Panel panel() {
        Sketch sketch = new Sketch();
        JumpTimers before = moment.input().timers();
        JumpTimers after = moment.output().timers();
        JumpTuning tuning = moment.input().tuning();
        bar(sketch, 0, "check", before.check(), after.check(), tuning.interval());
        bar(sketch, 1, "cooldown", before.cooldown(), after.cooldown(), tuning.cooldown());
        bar(sketch, 2, "delay", before.delay(), after.delay(), tuning.delay());
        return sketch.panel(new Box(-2, 0, 2 * PITCH + BAR_WIDTH + 4, HEIGHT));
    }

    /** The steps report each timer under its name whenever they read or set it. */
    private void bar(Sketch sketch, int place, String name, double before, double after, double whole) {
        double previous = before;
        double left = moment.steps().isEmpty() ? after : before;
        for (Step step : moment.past()) {
            previous = left;
            left = step.values().has(name) ? step.values().number(name) : left;
        }
        double full = Math.max(whole, before);
        double share = full == 0 ? 0 : Math.min(1, Numbers.lerp(previous, left, progress) / full);
        Box track = new Box(place * PITCH, 24, BAR_WIDTH, 18);
        boolean lit = !moment.steps().isEmpty() && moment.step().values().has(name);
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
