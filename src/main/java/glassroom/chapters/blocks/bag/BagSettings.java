package glassroom.chapters.blocks.bag;

import glassroom.algo.blocks.PieceKind;
import glassroom.lesson.settings.Numerals;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.text.BadInput;
import glassroom.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The settings and pitfalls of the bag topic. */
public final class BagSettings {
    /** What the diagram is about. */
    enum View {
        SWAPS,
        COUNTS,
        WAITS
    }

    static final String ID = "bag";
    static final int MOST_ITEMS = 8;
    static final String PIECES =
            Stream.of(PieceKind.values()).map(PieceKind::name).collect(Collectors.joining());

    static final Setting<String> ITEMS = Setting.of(ID, "items", new Letters(), PIECES);
    static final Setting<Integer> SEED = Setting.of(ID, "seed", Type.Whole.ANY, 1);
    static final Setting<Integer> ROUND =
            Setting.of(ID, "round", new Type.Whole(1, 1_000_000), 1).in(Setting.Place.HIDDEN);
    static final Setting<List<Integer>> PICKS = Setting.of(ID, "picks", new PickList(), List.of());
    static final Setting<View> VIEW = Setting.of(ID, "view", Types.choice(View.class), View.SWAPS)
            .having(Setting.Effect.VIEW)
            .in(Setting.Place.TOOLBAR);

    static final Pitfall NAIVE_SHUFFLE = new Pitfall(ID, "naive-shuffle", "counts");
    static final Pitfall NO_BAG = new Pitfall(ID, "no-bag", "waits");
    public static final List<Pitfall> PITFALLS = List.of(NAIVE_SHUFFLE, NO_BAG);

    private BagSettings() {}

    /** A few different capital letters. */
    private record Letters() implements Type<String> {
        @Override
        public String parse(String typed) {
            String letters = typed.toUpperCase(Locale.ROOT);
            if (!letters.matches("[A-Z]+") || letters.length() > MOST_ITEMS || BagInput.repeats(letters)) {
                throw new BadInput("bag.error.items", typed, MOST_ITEMS);
            }
            return letters;
        }

        @Override
        public String format(String letters) {
            return letters;
        }

        @Override
        public boolean hasManyParts() {
            return false;
        }

        @Override
        public Text usage() {
            return Text.of("bag.usage.items", MOST_ITEMS);
        }
    }

    /** Places in a bag, split by commas. */
    private record PickList() implements Type<List<Integer>> {
        private static final String NONE = "none";

        @Override
        public List<Integer> parse(String typed) {
            return typed.isEmpty() || typed.equals(NONE)
                    ? List.of()
                    : Numerals.items(typed).stream()
                            .map(pick -> Numerals.readWhole(pick, 0, MOST_ITEMS - 1))
                            .toList();
        }

        @Override
        public String format(List<Integer> picks) {
            return picks.isEmpty() ? NONE : picks.stream().map(String::valueOf).collect(Collectors.joining(","));
        }

        @Override
        public boolean hasManyParts() {
            return false;
        }

        @Override
        public Text usage() {
            return Text.of("bag.usage.picks");
        }
    }
}
