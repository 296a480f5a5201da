package glassroom.chapters.blocks.drop;

import glassroom.algo.blocks.DropResult;
import glassroom.algo.blocks.PieceDrop.Label;
import glassroom.algo.blocks.Rotation;
import glassroom.lesson.Calls;
import glassroom.lesson.Moment;
import glassroom.lesson.Run;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.picture.Picture;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;

/** What stops a piece, how far it falls, and what a test of its whole box would make of it. */
record DropQuestions(Moment<DropInput, DropResult> moment) {
    List<Question> all() {
        // Under the pitfall the hints would teach a rule that the code breaks.
        if (moment.ghost().isPresent()) {
            return List.of();
        } else if (moment.isAt(Label.START)) {
            return List.of(moment.output().fits() ? distance() : blocked("here", 0));
        }
        List<Question> questions = new ArrayList<>();
        // The run ends with the test that fails, and the merge.
        if (moment.output().fits() && moment.index() == moment.steps().size() - 3) {
            questions.add(blocked("below", moment.output().distance() + 1));
        }
        if (moment.index() == 1 && wholeBox().fits()) {
            questions.add(distanceOfTheBox());
        }
        return questions;
    }

    private Question blocked(String where, int rows) {
        List<Cell> hits = Rotation.hits(moment.input().well(), moment.input().fallen(rows));
        return new Question(
                Level.READ,
                Text.of("drop.ask." + where),
                NumberEntry.whole(hits.size(), Text.of("drop.ask.blocked.hint"))
                        .slip(4 - hits.size(), Text.of("drop.ask.blocked.free")),
                Text.of("drop.ask.blocked.why", hits, hits.size()));
    }

    private Question distance() {
        int distance = moment.output().distance();
        Cell hit = Rotation.hits(moment.input().well(), moment.input().fallen(distance + 1))
                .get(0);
        NumberEntry entry = NumberEntry.whole(distance, Text.of("drop.ask.distance.hint"))
                .slip(distance + 1, Text.of("drop.ask.distance.over"))
                .slip(wholeBox().distance(), Text.of("drop.ask.distance.box"));
        return new Question(
                        Level.WORK_OUT,
                        Text.of("drop.ask.distance"),
                        entry,
                        Text.of("drop.ask.distance.why", hit.x(), hit.y() - distance - 1, hit.y() - 1, distance))
                .revealing(start -> ending(moment.setup()));
    }

    private Question distanceOfTheBox() {
        int distance = wholeBox().distance();
        int size = moment.input().piece().shape().size();
        int bottom = moment.input().piece().at().y() + size - 1;
        return new Question(
                        Level.REASON,
                        Text.of("drop.ask.box", size),
                        NumberEntry.whole(distance, Text.of("drop.ask.box.hint"))
                                .slip(moment.output().distance(), Text.of("drop.ask.box.same")),
                        Text.of(
                                "drop.ask.box.why",
                                bottom,
                                bottom + distance,
                                distance,
                                moment.output().distance()))
                .revealing(start -> ending(moment.setup().with(DropSettings.WHOLE_BOX, true)));
    }

    private DropResult wholeBox() {
        return Calls.under(Setup.DEFAULTS.with(DropSettings.WHOLE_BOX, true)).answer(DropTopic.TOPIC, moment.input());
    }

    private static Picture ending(Setup setup) {
        Run run = DropTopic.TOPIC.run(setup);
        return run.picture(run.size() - 1).apply(1);
    }
}
