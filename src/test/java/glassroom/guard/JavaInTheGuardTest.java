package glassroom.guard;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.rain.mask.MaskInput;
import glassroom.chapters.rain.mask.MaskOutput;
import glassroom.lesson.code.Guard;
import glassroom.lesson.code.Outcome;
import glassroom.lesson.code.Program;
import glassroom.text.Language;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ordinary Java means in the guard what it means outside, in the plain variant and in the stepper's. */
class JavaInTheGuardTest {
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
        7  ¦ return mask + turns;                                                                                     ¦
        3  ¦ List<Integer> a = new ArrayList<>(List.of(3, 1, 2)); Collections.sort(a); return a.get(2);               ¦
        5  ¦ Map<Cell, Double> g = new HashMap<>(); g.merge(new Cell(1, 2), 2.0, Double::sum); g.merge(new Cell(1, 2), 3.0, Double::sum); return g.get(new Cell(1, 2)).intValue(); ¦
        1  ¦ PriorityQueue<N> q = new PriorityQueue<>(Comparator.comparingDouble(N::f).thenComparing(N::id)); q.add(new N(2, 5)); q.add(new N(1, 4)); return q.poll().id(); ¦ record N(int id, double f) {}
        2  ¦ Set<N> s = new HashSet<>(); s.add(new N(K.A)); s.add(new N(K.A)); s.add(new N(K.B)); return s.size();    ¦ enum K { A, B } record N(K k) {}
        20 ¦ return switch (K.valueOf("B")) { case A -> 10; case B -> 20; };                                          ¦ enum K { A, B }
        6  ¦ return IntStream.rangeClosed(1, 3).boxed().collect(Collectors.toList()).stream().mapToInt(i -> i).sum(); ¦
        9  ¦ Deque<int[]> d = new ArrayDeque<>(); d.push(new int[] {4}); d.addLast(new int[] {9}); d.pop(); return d.peek()[0]; ¦
        4  ¦ Stack<Integer> s = new Stack<>(); s.push(3); s.push(4); return s.pop();                                  ¦
        12 ¦ int[][] t = new int[3][4]; Arrays.fill(t[2], 3); return Arrays.stream(Arrays.copyOf(t[2], 9)).sum();     ¦
        1  ¦ count++; DX[0]++; return count * DX[0];                                                                  ¦ static int count; static final int[] DX = {0};
        8  ¦ try { return at(9); } catch (ArrayIndexOutOfBoundsException e) { return 8; }                             ¦ static int at(int i) { int[] a = {1}; return a[i]; }
        13 ¦ String s = Integer.toBinaryString(mask) + 1; return Integer.parseInt(s, 2);                              ¦
        1  ¦ return ("" + List.of(new P(1, "a")) + Map.of(1, 2)).equals("[P[x=1, y=a]]{1=2}") ? 1 : 0;                ¦ record P(int x, String y) {}
        2  ¦ switch ("b") { case "a": return 1; case "b": return 2; default: return 3; }                              ¦
        3  ¦ Shape s = turns > 0 ? new Tri() : new Shape() { int n() { return 0; } }; return s.n();                   ¦ abstract static class Shape { abstract int n(); } static class Tri extends Shape { int k = 3; int n() { return k; } }
        90 ¦ return (int) Math.round(Math.toDegrees(Math.atan2(1, 0)) * new Vec(3, 4).normalized().length());         ¦
        5  ¦ Supplier<TreeSet<Long>> f = TreeSet::new; var t = f.get(); t.addAll(Set.of(9L, 5L)); return (int) (long) t.pollFirst(); ¦
        4  ¦ return C.SIDES.length;                                                                                   ¦ interface C { char[] SIDES = "NESW".toCharArray(); }
        """)
    void answers(int expected, String body, String members) {
        Program<MaskInput, MaskOutput> program = Snippets.program(body, members == null ? "" : members);
        Guard.Listener stepper =
                (line, mayBeLast, step) -> Language.EN.say(step.get().sentence());
        for (Guard.Listener listener : Arrays.asList(null, null, stepper)) {
            Outcome<MaskOutput> outcome = Snippets.run(program, listener);
            assertThat(outcome.fault()).isNull();
            assertThat(outcome.value().after()).isEqualTo(expected);
        }
    }
}
