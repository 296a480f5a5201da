package glassroom.classroom;

import glassroom.lesson.Chapter;
import glassroom.lesson.settings.Pitfall;
import glassroom.math.Dice;
import glassroom.playback.Owner;
import glassroom.playback.Workbench;
import glassroom.playback.stepping.Observer;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/** A game with one hidden pitfall on, which the learner must find by playing and rewinding, and then name. */
public final class BugHunt implements Activity {
    private final Pitfall hidden;
    private final Workbench bench;
    private Optional<Pitfall> guess = Optional.empty();

    public BugHunt(Chapter chapter, Dice dice, Observer observer) {
        List<Pitfall> suspects = chapter.game().pitfalls();
        hidden = suspects.get(dice.roll().nextInt(suspects.size()));
        bench = new Workbench(chapter, chapter.game().huntSetup(hidden).with(hidden, true), observer, Owner.NOBODY);
    }

    @Override
    public Workbench bench() {
        return bench;
    }

    public List<Pitfall> suspects() {
        return bench.chapter().game().pitfalls();
    }

    public boolean isSolved() {
        return guess.equals(Optional.of(hidden));
    }

    /** The right name opens the bug's topic, with its faulty line marked. */
    public void accuse(Pitfall suspect) {
        guess = Optional.of(suspect);
        if (isSolved()) {
            bench.chapter().topics().stream()
                    .filter(topic -> topic.pitfalls().contains(hidden))
                    .findFirst()
                    .ifPresent(bench.topics()::select);
            bench.settings().demonstrate(hidden);
        }
    }

    /** What to tell the learner now. A wrong guess gets that bug's symptoms, to hold against what they saw. */
    public Text message() {
        return guess.map(named ->
                        Text.of(isSolved() ? "app.hunt.right" : "app.hunt.wrong", named.name(), named.advice()))
                .orElse(Text.of("app.hunt.begin"));
    }

    /** Resetting the game must not cure it. */
    @Override
    public void observe() {
        if (!isSolved() && !bench.playback().setup().isOn(hidden)) {
            bench.settings().setPitfall(hidden, true);
        }
    }
}
