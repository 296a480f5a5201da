package glassroom.guard;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.rain.board.TileKind;
import glassroom.chapters.rain.mask.MaskInput;
import glassroom.chapters.rain.mask.MaskOutput;
import glassroom.chapters.rain.mask.MaskTopic;
import glassroom.lesson.code.Budget;
import glassroom.lesson.code.CodeError;
import glassroom.lesson.code.Fault;
import glassroom.lesson.code.Program;
import glassroom.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is out of reach is refused before any of it is loaded, with its line and the reason. */
class RefusalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
        cannot reach files   ¦ return (int) new java.io.File("a").length();
        cannot reach files   ¦ java.nio.file.Path.of("a");
        cannot reach files   ¦ Function<String, Object> f = java.io.File::new;
        the network          ¦ java.net.URI.create("a");
        other programs       ¦ new ProcessBuilder();
        other programs       ¦ System.exit(0);
        other programs       ¦ IntConsumer c = System::exit;
        other programs       ¦ System.getProperty("a");
        other programs       ¦ Runtime.getRuntime();
        use threads          ¦ new Thread(() -> {});
        use threads          ¦ List.of(1).parallelStream();
        use threads          ¦ IntStream.of(1).parallel();
        use threads          ¦ synchronized ("a") { mask++; }
        use threads          ¦ new Own().notify();
        use threads          ¦ new Object() { protected void finalize() {} };
        use reflection       ¦ new Own().getClass();
        use reflection       ¦ Object o = Own.class;
        use reflection       ¦ Supplier<Object> s = "a"::getClass;
        use reflection       ¦ java.lang.invoke.MethodHandles.lookup();
        read the clock       ¦ System.nanoTime();
        read the clock       ¦ java.time.Instant.now();
        read the clock       ¦ new Date();
        new Random(seed)     ¦ Math.random();
        new Random(seed)     ¦ DoubleSupplier s = Math::random;
        new Random(seed)     ¦ new Random();
        new Random(seed)     ¦ System.identityHashCode("a");
        new Random(seed)     ¦ Collections.shuffle(new ArrayList<>());
        no console           ¦ System.out.println(mask);
        part of Glassroom    ¦ return glassroom.algo.rain.Masks.turned(mask, turns, null);
        part of Glassroom    ¦ glassroom.guard.runtime.Meter.current().charge(-1);
        part of Glassroom    ¦ Object o = glassroom.chapters.Chapters.ALL;
        part of Glassroom    ¦ Grid.of(1, 1, (x, y) -> 1);
        being stopped        ¦ try { mask++; } catch (Throwable t) { }
        being stopped        ¦ try { mask++; } catch (StackOverflowError t) { }
        being stopped        ¦ try { mask++; } finally { turns++; }
        may extend           ¦ new ArrayList<Integer>() {};
        may extend           ¦ new RuntimeException() {};
        not among            ¦ "a".matches("a");
        not among            ¦ Integer.getInteger("a");
        not among            ¦ new IdentityHashMap<>();
        not among            ¦ new RuntimeException().getStackTrace();
        not among            ¦ new HashMap<>(1, 0.1f);
        not among            ¦ Arrays.toString(new Object[1]);
        not among            ¦ Stream.of(1).collect(Collectors.groupingBy(a -> a));
        """)
    void isRefused(String reason, String statement) {
        String body = statement.startsWith("return") ? statement : statement + " return 0;";
        Program<MaskInput, MaskOutput> program = Snippets.program(body, "");

        assertThat(program.errors()).singleElement().satisfies(error -> {
            assertThat(Language.EN.say(error.text())).contains(reason);
            assertThat(error.kind()).isEqualTo(CodeError.Kind.REFUSED);
            assertThat(error.line()).isEqualTo(2);
        });
        assertThat(program.answer(new MaskInput(TileKind.L, 0, 1), new Budget(), null)
                        .fault()
                        .kind())
                .isEqualTo(Fault.Kind.NOT_LOADED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
        static { System.exit(0); }
        static class Unused { long time = System.nanoTime(); }
        static native void f();
        interface I { default Object f() { return getClass(); } }
        enum E { A; Object f() { return getDeclaringClass(); } }
        static class T extends Thread {}
        """)
    void isRefusedAlsoWhereNothingCallsIt(String member) {
        assertThat(Snippets.program("return 0;", member).errors())
                .extracting(CodeError::kind)
                .containsOnly(CodeError.Kind.REFUSED);
    }

    @Test
    void aClassCannotJoinOneOfOurPackages() {
        String source =
                "/**/package glassroom.guard.runtime; class A { static int turned(int a, int b) { return 0; } }";

        assertThat(new Program<>(MaskTopic.TOPIC, source).errors()).isNotEmpty();
    }
}
