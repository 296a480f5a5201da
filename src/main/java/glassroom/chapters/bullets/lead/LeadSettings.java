package glassroom.chapters.bullets.lead;

import glassroom.algo.bullets.Intercept;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.Calls;
import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.List;

/** The settings of the lead topic. */
public final class LeadSettings {
    static final String LEAD = "lead";

    /** The game's switch, which makes the emitter lead the ship. */
    public static final Setting<Boolean> IN_GAME = Setting.of("bullets", LEAD, Types.FLAG, false);

    static final Setting<Vec> FROM = Setting.of(LEAD, "from", Types.POINT, Vec.ZERO);
    static final Setting<Vec> TO = Setting.of(LEAD, "to", Types.POINT, new Vec(100, 0));
    static final Setting<Vec> VELOCITY = Setting.of(LEAD, "targetVelocity", Types.POINT, new Vec(0, 6));
    static final Setting<Double> SPEED =
            Setting.of(LEAD, "speed", new Type.Decimal(0.01, Type.FARTHEST, 1, 20, 0.1), 10.0);

    static final Framing FRAMING =
            Framing.of(LEAD, 1.15, LeadSettings::content, setup -> Box.holding(setup.get(FROM), setup.get(TO)));
    static final List<Setting<?>> ALL = FRAMING.after(FROM, TO, VELOCITY, SPEED);

    static final Pitfall NO_LEAD = new Pitfall(LEAD, "no-lead", "crossing");
    static final Pitfall ONE_GUESS = new Pitfall(LEAD, "one-guess", "fleeing");

    private LeadSettings() {}

    static LeadInput read(Setup setup) {
        return new LeadInput(setup.get(FROM), setup.get(TO), setup.get(VELOCITY), setup.get(SPEED));
    }

    static Setup write(LeadInput input) {
        return Setup.DEFAULTS
                .with(FROM, input.from())
                .with(TO, input.to())
                .with(VELOCITY, input.velocity())
                .with(SPEED, input.speed());
    }

    /** The emitter, the ship with room round it, and its course while the bullet flies, unless that is very long. */
    private static Box content(Setup setup) {
        LeadInput input = read(setup);
        double distance = Math.max(4, input.offset().length());
        Intercept right = Calls.reference(LeadTopic.TOPIC, input);
        double flight = right.found() ? right.time() : distance / input.speed();
        Vec course = input.velocity().times(flight).limited(2.5 * distance);
        return Box.holding(input.from(), input.to().plus(course))
                .grown(0.08 * distance)
                .union(DiagramParts.around(input.to(), 0.2 * distance));
    }
}
