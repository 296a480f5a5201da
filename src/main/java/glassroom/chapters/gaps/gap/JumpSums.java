package glassroom.chapters.gaps.gap;

import static glassroom.text.Rounding.shown;

import glassroom.chapters.gaps.physics.Parabola;
import glassroom.text.Rounding;
import glassroom.text.Text;

/** A jump's formulas with its numbers in them. The jump must have gravity. */
final class JumpSums {
    private JumpSums() {}

    static Text airtime(Parabola jump) {
        String sign = Rounding.sign(2 * up(jump) / gravity(jump), jump.airtime(), 2);
        return Text.formula("2 × {0:0} / {1:0} {2} {3:2} s", up(jump), jump.gravity(), sign, jump.airtime());
    }

    static Text reach(Parabola jump) {
        double speed = shown(Math.abs(jump.velocity().x()), 0);
        String sign = Rounding.sign(speed * shown(jump.airtime(), 2), jump.reach(), 1);
        return Text.formula("{0:0} × {1:2} {2} {3:1} px", speed, jump.airtime(), sign, jump.reach());
    }

    static Text apex(Parabola jump) {
        String sign = Rounding.sign(up(jump) * up(jump) / (2 * gravity(jump)), jump.apex(), 1);
        return Text.formula("{0:0}² / (2 × {1:0}) {2} {3:1} px", up(jump), jump.gravity(), sign, jump.apex());
    }

    /** A gravity too slight to show is still not divided by as 0. */
    private static double gravity(Parabola jump) {
        return Math.max(1, shown(jump.gravity(), 0));
    }

    private static double up(Parabola jump) {
        return shown(-jump.velocity().y(), 0);
    }
}
