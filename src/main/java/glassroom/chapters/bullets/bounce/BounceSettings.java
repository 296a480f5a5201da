package glassroom.chapters.bullets.bounce;

import glassroom.lesson.Calls;
import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Types;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.List;

/** The settings of the bounce topic. The bullet touches the wall at the origin. */
final class BounceSettings {
    static final String BOUNCE = "bounce";
    private static final double ASPECT = 1.6;

    static final Setting<Vec> VELOCITY = Setting.of(BOUNCE, "velocity", Types.POINT, new Vec(4, 3));
    static final Setting<Vec> NORMAL = Setting.of(BOUNCE, "normal", Types.POINT, new Vec(0, -1));
    static final Setting<Double> RESTITUTION = Setting.of(BOUNCE, "restitution", Types.decimal(0, 1, 0.05), 1.0);
    static final Framing FRAMING = Framing.of(BOUNCE, ASPECT, BounceSettings::content, BounceSettings::knobs);
    static final List<Setting<?>> ALL = FRAMING.after(VELOCITY, NORMAL, RESTITUTION);

    static final Pitfall RAW_NORMAL = new Pitfall(BOUNCE, "raw-normal", "long-normal");
    static final Pitfall BOUNCE_TWICE = new Pitfall(BOUNCE, "bounce-twice", "leaving");

    private BounceSettings() {}

    static BounceInput read(Setup setup) {
        return new BounceInput(setup.get(VELOCITY), setup.get(NORMAL), setup.get(RESTITUTION));
    }

    static Setup write(BounceInput input) {
        return Setup.DEFAULTS
                .with(VELOCITY, input.velocity())
                .with(NORMAL, input.normal())
                .with(RESTITUTION, input.restitution());
    }

    /** What a vector's tip snaps to: halves, which are easy to work with, unless the view is too wide for them. */
    static double pitch(Box view) {
        return Math.max(0.5, Framing.nudge(view));
    }

    private static Box knobs(Setup setup) {
        return Box.holding(Vec.ZERO, setup.get(VELOCITY).times(-1), setup.get(NORMAL));
    }

    /** It has room for a full bounce, so the view neither moves with the restitution nor tells a question's answer. */
    private static Box content(Setup setup) {
        BounceInput full = new BounceInput(setup.get(VELOCITY), setup.get(NORMAL), 1);
        Vec n = setup.isOn(RAW_NORMAL) ? full.normal() : full.normal().normalized();
        Vec slide = full.velocity().minus(n.times(full.velocity().dot(n)));
        Box arrows = knobs(setup)
                .union(Box.holding(
                        n,
                        slide,
                        slide.times(-1),
                        Calls.reference(BounceTopic.TOPIC, full),
                        Calls.under(setup).answer(BounceTopic.TOPIC, full)));
        return arrows.grown(0.04 * Math.max(arrows.width(), arrows.height()));
    }
}
