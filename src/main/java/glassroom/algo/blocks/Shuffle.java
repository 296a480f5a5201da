package glassroom.algo.blocks;

import glassroom.math.Picks;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The shuffle of Fisher and Yates. */
public final class Shuffle {
    public enum Label {
        START,
        PICK,
        SWAP,
        COPY,
        DEAL
    }

    private Shuffle() {}

    /** Puts the items in a random order. */
    public static List<String> shuffle(List<String> items, Picks picks, Probe probe) {
        List<String> bag = new ArrayList<>(items);
        probe.with("bag", String.join("", bag)).at(Label.START);
        if (probe.pitfall("no-bag")) {
            for (int i = 0; i < bag.size(); i++) {
                int j = picks.below(items.size()); // Any item, even a used one.
                probe.with("i", i).with("last", items.size() - 1).with("j", j).at(Label.PICK);
                bag.set(i, items.get(j));
                probe.with("i", i)
                        .with("j", j)
                        .with("bag", String.join("", bag))
                        .at(Label.COPY);
            }
        } else if (probe.pitfall("naive-shuffle")) {
            for (int i = 0; i < bag.size(); i++) {
                int j = picks.below(bag.size()); // Any place at all.
                probe.with("i", i).with("last", bag.size() - 1).with("j", j).at(Label.PICK);
                Collections.swap(bag, i, j);
                probe.with("i", i)
                        .with("j", j)
                        .with("same", i == j)
                        .with("bag", String.join("", bag))
                        .at(Label.SWAP);
            }
        } else {
            for (int i = bag.size() - 1; i > 0; i--) {
                int j = picks.below(i + 1); // From 0 to i, and i itself too.
                probe.with("i", i).with("last", i).with("j", j).at(Label.PICK);
                Collections.swap(bag, i, j); // Place i is now settled.
                probe.with("i", i)
                        .with("j", j)
                        .with("same", i == j)
                        .with("bag", String.join("", bag))
                        .at(Label.SWAP);
            }
        }
        probe.with("bag", String.join("", bag)).at(Label.DEAL);
        return bag;
    }
}
