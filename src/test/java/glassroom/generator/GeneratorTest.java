package glassroom.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassroom.text.Language;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorTest {
    @TempDir
    Path folder;

    @Test
    void pitfallsCombineWithEachOtherAndWithPlainBranches() throws IOException {
        Sample sample = sample("""
                public static int run(Probe probe, int x) {
                    int y;
                    if (probe.pitfall("p")) {
                        y = 0;
                    } else if (x > 10) {
                        y = big(x, probe);
                    } else if (probe.pitfall("q")) {
                        y = 2;
                    } else {
                        y = 3;
                    }
                    probe.with("y", y).at(Label.A); // Only for the probe.
                    // Never below one.
                    if (!probe.pitfall("r")) {
                        y = Math.max(y, big(0, probe));
                    }
                    return y;
                }

                private static int big(int x, Probe probe) {
                    return x + 1;
                }
                """);
        assertThat(sample.marked("q")).isEqualTo("""
                static int run(int x) {
                    int y;
                    if (x > 10) {
                        y = big(x);
                    } else {
                +        y = 2;
                    }
                    // Never below one.
                    y = Math.max(y, big(0));
                    return y;
                }

                static int big(int x) {
                    return x + 1;
                }
                """);
        assertThat(sample.marked("p", "q", "r")).isEqualTo("""
                static int run(int x) {
                +    int y = 0;
                -    // Never below one.
                -    y = Math.max(y, big(0));
                    return y;
                }
                """);
    }

    @Test
    void anArmThatReturnsCutsOffTheRest() throws IOException {
        Sample sample = sample("""
                static int run(int x, Probe probe) {
                    if (probe.pitfall("early")) {
                        return 0;
                    }
                    if (!probe.pitfall("late")) {
                        return x;
                    }
                    return -x;
                }
                """);
        assertThat(sample.marked()).contains("return x;").doesNotContain("-x");
        assertThat(sample.marked("early")).contains("+    return 0;\n-    return x;\n");
        assertThat(sample.listing("late").text(Language.EN)).contains("-x").doesNotContain("return x;");
    }

    @Test
    void anUnlistedParameterIsNeverShown() throws IOException {
        Sample sample = sample("""
                static int run(int x, @glassroom.trace.Unlisted int option, Probe probe) {
                    return x;
                }
                """);
        assertThat(sample.marked()).startsWith("static int run(int x) {");
    }

    @Test
    void whatOnlyAPitfallNeedsIsShownOnlyWithIt() throws IOException {
        Sample sample = sample("""
                record Sum(int total, @OnlyWith("p") int extra) {}
                static Sum run(@OnlyWith("p") int extra, int x, Probe probe) {
                    for (int i = 0; probe.pitfall("q") ? i <= 3 : i < 3; i++) {
                        x += i;
                    }
                    return new Sum(x, extra);
                }
                """);
        assertThat(sample.marked()).isEqualTo("""
                static Sum run(int x) {
                    for (int i = 0; i < 3; i++) {
                        x += i;
                    }
                    return new Sum(x);
                }

                record Sum(int total) {}
                """);
        assertThat(sample.marked("p", "q")).isEqualTo("""
                static Sum run(int extra, int x) {
                +    for (int i = 0; i <= 3; i++) {
                        x += i;
                    }
                    return new Sum(x, extra);
                }

                record Sum(int total, int extra) {}
                """);
    }

    @Test
    void aRecordsConstantsComeFirstAndAsWritten() throws IOException {
        Sample sample = sample("""
                record Room(int floors) {
                    static final int WIDTH = 3;
                    static final int HEIGHT = 4;
                    int area() {
                        return HEIGHT * WIDTH;
                    }
                }
                static int run(Room room) {
                    return room.area();
                }
                """);
        assertThat(sample.marked()).endsWith("""
                record Room(int floors) {
                    static final int WIDTH = 3;
                    static final int HEIGHT = 4;

                    int area() {
                        return HEIGHT * WIDTH;
                    }
                }
                """);
    }

    @Test
    void aListingIsWholeAndInOrder() throws IOException {
        Sample sample = sample("""
                static final int BASE = 2;
                /** Twice the {@code BASE}. More than is shown. */
                static final int LIMIT = 2 * BASE;
                static final int UNUSED = 0;

                enum Way { LEFT, RIGHT }

                record Pair(int a, int b) {
                    int sum() {
                        return a + b;
                    }

                    int product() {
                        return a * b;
                    }
                }

                static final class Other {
                    static int pick(Way way) {
                        return switch (way) {
                            case LEFT -> LIMIT; // Far.
                            case RIGHT -> 0;
                        };
                    }
                }

                static int run(Taught.Pair pair) {
                    return Other.pick(Way.LEFT) + pair.sum();
                }
                """);
        assertThat(sample.marked()).isEqualTo("""
                static int run(Pair pair) {
                    return pick(Way.LEFT) + pair.sum();
                }

                static int pick(Way way) {
                    return switch (way) {
                        case LEFT -> LIMIT; // Far.
                        case RIGHT -> 0;
                    };
                }

                record Pair(int a, int b) {
                    int sum() {
                        return a + b;
                    }
                }

                enum Way { LEFT, RIGHT }

                static final int BASE = 2;

                // Twice the BASE.
                static final int LIMIT = 2 * BASE;
                """);
    }

    @Test
    void linesAreJoinedAndWrappedAndCommentsFitInBothLanguages() throws IOException {
        Sample sample = new Sample(folder, """
                static double run(
                        double horizontalDistance,
                        Probe probe) {
                    double near = 1; // Short.
                    double far = horizontalDistance * 2; // Twice.
                    return Math.max(horizontalDistance * horizontalDistance, far * far * far) + near * horizontalDistance;
                }
                """, "Short.\r\n短い。\r\n\r\nTwice.\r\nここでは水平方向の距離をちょうど二倍にする。\r\n");
        assertThat(sample.listing().text(Language.JA)).isEqualTo("""
                static double run(double horizontalDistance) {
                    double near = 1; // 短い。
                    // ここでは水平方向の距離をちょうど二倍にする。
                    double far = horizontalDistance * 2;
                    return Math.max(horizontalDistance * horizontalDistance,
                                far * far * far)
                            + near * horizontalDistance;
                }
                """);
        assertThat(sample.marked()).contains("    // Twice.\n");
    }

    @Test
    void eachStepLightsItsStatementsAndEachStatementStops() throws IOException {
        Sample sample = sample("""
                static int run(int x, Probe probe) {
                    int y = twice(x, Probe.SILENT);
                    y++;
                    probe.at(Label.TWO_WORDS);
                    if (y > 9) {
                        return 9;
                    }
                    while (y < 5) {
                        probe.at(Label.A);
                        y += 2;
                    }
                    if (y == 5) {
                        y = 6;
                    } else {
                        probe.at(Label.B);
                    }
                    probe.at(Label.C);
                    return y;
                }

                static int twice(int x, Probe probe) {
                    probe.at(Label.A);
                    return 2 * x;
                }
                """);
        assertThat(sample.marked()).doesNotContain("else");
        assertThat(sample.lit("two-words")).containsExactly("int y = twice(x);", "y++;");
        assertThat(sample.lit("a")).containsExactly("while (y < 5) {");
        assertThat(sample.lit("b")).containsExactly("if (y == 5) {");
        assertThat(sample.lit("c")).containsExactly("return y;");

        assertThat(sample.lookingBack())
                .containsExactly("if (y > 9) {", "return 9;", "y += 2;", "y = 6;", "return y;", "return 2 * x;");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if (x > 0 && probe.pitfall("p")) { x++; }             | the whole condition
            if (probe.pitfall("p" + x)) { x++; }                  | as a string
            probe.with("x", x++).at(Label.A);                     | changes a variable
            probe.at(Label.values()[x]);                          | Name the label
            Runnable later = () -> probe.at(Label.A);             | must be a statement
            x++; probe.at(Label.A); x--; probe.at(Label.A);       | have the label a
            int a = 1, b = 2;                                     | one variable at a time
            if (probe.pitfall("p")) { int a = 1; } int a = 2;     | Rename one
            """)
    void whatCannotBePrintedSoundlyStopsTheBuild(String statement, String remedy) {
        assertThatThrownBy(() -> sample("static void run(int x, Probe probe) {\n" + statement + "\n}"))
                .hasMessageStartingWith("Taught.java:2: ")
                .hasMessageContaining(remedy);
    }

    private Sample sample(String code) throws IOException {
        return new Sample(folder, code, "");
    }
}
