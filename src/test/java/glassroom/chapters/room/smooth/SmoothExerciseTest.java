package glassroom.chapters.room.smooth;

import static glassroom.chapters.room.smooth.SmoothTopic.TOPIC;
import static org.assertj.core.api.Assertions.assertThat;

import glassroom.contract.Exercises;
import glassroom.lesson.code.Starters;
import glassroom.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmoothExerciseTest {
    /** The gap to a box is convex along a line, so a search by thirds finds its least value. */
    private static final String CLEAR = """
            static double away(Vec a, Vec b, double t, Box box) {
                Vec p = a.toward(b, t);
                return p.distanceTo(box.nearest(p));
            }
            static boolean clear(Vec a, Vec b, double r, Grid g, double s) {
                for (int x = 0; x < g.width(); x++) for (int y = 0; y < g.height(); y++) {
                    Box box = new Cell(x, y).box(s);
                    if (!g.isWall(x, y) || !box.grown(r + 1).touches(a, b)) continue;
                    double low = 0, high = 1;
                    for (int n = 0; n < 70; n++) {
                        double third = (high - low) / 3;
                        if (away(a, b, low + third, box) < away(a, b, high - third, box)) high -= third;
                        else low += third;
                    }
                    if (away(a, b, low, box) <= r + 1e-8) return false;
                }
                return true;
            }
            """;

    @Test
    void removingInPlacePasses() {
        Exercises.assertPasses(TOPIC, program("""
                for (int i = 1; i + 1 < p.size(); ) {
                    if (clear(p.get(i - 1), p.get(i + 1), r, g, s)) p.remove(i);
                    else i++;
                }
                return p;
                """));
    }

    @Test
    void goingToTheFarthestWaypointInSightPassesThoughItKeepsOthers() {
        Exercises.assertPasses(TOPIC, program("""
                List<Vec> out = new ArrayList<>();
                int at = 0;
                while (at < p.size()) {
                    out.add(p.get(at));
                    int far = p.size() - 1;
                    while (far > at + 1 && !clear(p.get(at), p.get(far), r, g, s)) far--;
                    at = Math.max(far, at + 1);
                }
                return out;
                """));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "return p; | (48, 16) is not needed",
                "return List.of(); | The path must begin at (16, 16) and end at (112, 16).",
                "return List.of(p.get(0), p.get(p.size() - 1)); | runs into a wall",
                "return List.of(p.get(0), new Vec(1, 2), p.get(p.size() - 1)); | (1, 2) is not one of the waypoints",
                "return List.of(new Vec(Double.NaN, 0)); | a point that is NaN"
            })
    void eachFlawIsNamed(String body, String sentence) {
        assertThat(Exercises.describe(TOPIC, Exercises.failure(TOPIC, program(body))))
                .contains(sentence);
    }

    @Test
    void aThinRayFailsAtASingleWall() {
        String thin = new Starters(TOPIC.exercise(), Language.EN).with(SmoothSettings.THIN_RAY);

        assertThat(Exercises.describe(TOPIC, Exercises.failure(TOPIC, thin)))
                .isEqualTo(
                        "grid=..../#... from=0,0 to=3,1: The line from (16, 16) to (112, 48) passes 10.1 px from a wall,"
                                + " so a body of radius 12.0 px snags.");
    }

    private static String program(String body) {
        return "class Mine { static List<Vec> smooth(List<Vec> p, double r, Grid g, double s) { " + body + " }\n"
                + CLEAR + "}";
    }
}
