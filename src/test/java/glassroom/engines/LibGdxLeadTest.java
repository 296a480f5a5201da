package glassroom.engines;

import static glassroom.engines.LibGdx.assertAdvises;
import static glassroom.engines.LibGdx.assertSameVector;
import static glassroom.engines.LibGdx.point;
import static glassroom.engines.LibGdx.vector;

import com.badlogic.gdx.math.Vector2;
import glassroom.algo.bullets.Lead;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Runs the libGDX advice on leading a target beside the taught code. */
class LibGdxLeadTest {
    @Test
    void theNoteNamesTheCallsThatRunHere() {
        assertAdvises(
                "lead",
                "velocity.len2() - speed * speed",
                "2 * offset.dot(velocity)",
                "offset.len2()",
                "offset.cpy().mulAdd(velocity, t).setLength(speed)");
    }

    @Property(seed = "1")
    void theBulletsVelocitiesAgree(@ForAll long seed) {
        Random random = new Random(seed);
        Vec to = point(random).plus(101, 0);
        Vec move = point(random).times(0.05);
        float speed = 10;
        Vector2 offset = vector(to);
        Vector2 velocity = vector(move);
        float a = velocity.len2() - speed * speed;
        float b = 2 * offset.dot(velocity);
        float t = (-b - (float) Math.sqrt(b * b - 4 * a * offset.len2())) / (2 * a);
        assertSameVector(
                offset.cpy().mulAdd(velocity, t).setLength(speed),
                Lead.intercept(Vec.ZERO, to, move, speed, Probe.SILENT)
                        .point()
                        .normalized()
                        .times(speed));
    }
}
