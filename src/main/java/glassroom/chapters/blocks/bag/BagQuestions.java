package glassroom.chapters.blocks.bag;

import glassroom.algo.blocks.Shuffle.Label;
import glassroom.lesson.Calls;
import glassroom.lesson.Moment;
import glassroom.lesson.Run;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Question;
import glassroom.picture.Picture;
import glassroom.text.Text;
import java.util.List;

/** What a pick can choose from, where the picks take an item, and which pick gives an order. */
record BagQuestions(Moment<BagInput, BagResult> moment) {
    List<Question> all() {
        // Under a pitfall the hints would teach a rule that the code breaks.
        if (moment.ghost().isPresent() || items().length() < 3) {
            return List.of();
        } else if (moment.isAt(Label.START)) {
            return List.of(place());
        } else if (moment.isAt(Label.PICK) && moment.step().values().number("i") == items().length() - 2) {
            return List.of(range());
        }
        return moment.isLast() ? List.of(secondPick()) : List.of();
    }

    private Question range() {
        int i = items().length() - 2;
        return new Question(
                        Level.READ,
                        Text.of("bag.ask.range", i),
                        NumberEntry.whole(i + 1, Text.of("bag.ask.range.hint"))
                                .slip(i, Text.of("bag.ask.range.itself"))
                                .slip(i + 2, Text.of("bag.ask.range.settled")),
                        Text.of("bag.ask.range.why", i, i + 1))
                .hiding(any -> new SwapFigure(moment, 1).whole())
                .revealing(any -> new SwapFigure(moment, 1).whole());
    }

    /** It follows the last item, which the first swap moves and later ones may move again. */
    private Question place() {
        int last = items().length() - 1;
        char item = items().charAt(last);
        List<Integer> picks = moment.output().picks();
        List<String> rows = moment.steps().stream()
                .filter(step -> step.is(Label.START, Label.SWAP))
                .map(step -> step.values().get("bag", String.class))
                .toList();
        int place = moment.output().order().indexOf(item);
        return new Question(
                        Level.WORK_OUT,
                        Text.of("bag.ask.place", last, picks, item),
                        NumberEntry.whole(place, Text.of("bag.ask.place.hint"))
                                .slip(picks.get(0), Text.of("bag.ask.place.again"))
                                .slip(place + 1, Text.of("bag.ask.place.zero")),
                        Text.of("bag.ask.place.why", String.join(" → ", rows), item, place))
                .hiding(any -> new SwapFigure(moment, 1).whole())
                .revealing(any -> swaps(moment.input()));
    }

    /** It is about the next bag, as this one's picks have been seen. */
    private Question secondPick() {
        BagInput next = moment.input().later(1);
        BagResult bag = Calls.reference(BagTopic.TOPIC, next);
        int last = items().length() - 1;
        char item = bag.order().charAt(last - 1);
        return new Question(
                        Level.REASON,
                        Text.of("bag.ask.second", last, last - 1),
                        NumberEntry.whole(bag.picks().get(1), Text.of("bag.ask.second.hint"))
                                .slip(items().indexOf(item), Text.of("bag.ask.second.moved"))
                                .slip(bag.picks().get(0), Text.of("bag.ask.second.first")),
                        Text.of(
                                "bag.ask.second.why",
                                bag.picks().get(0),
                                last - 1,
                                item,
                                bag.picks().get(1)))
                .hiding(any -> SwapFigure.beforeAndAfter(items(), bag.order()))
                .revealing(any -> swaps(next));
    }

    private static Picture swaps(BagInput input) {
        Run run = BagTopic.TOPIC.run(input.toSetup());
        return run.picture(run.size() - 1).apply(1);
    }

    private String items() {
        return moment.input().items();
    }
}
