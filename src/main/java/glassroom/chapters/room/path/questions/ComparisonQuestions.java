package glassroom.chapters.room.path.questions;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.chapters.room.path.Comparison;
import glassroom.chapters.room.path.history.SearchOutcome;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Question;
import glassroom.text.Rounding;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/** Asks, before two searches set off, how they will end. The options' letters are those of the two panels. */
record ComparisonQuestions(Comparison comparison, SearchOutcome first, SearchOutcome second) {
    Question fewerCells() {
        int one = first.result().expanded();
        int other = second.result().expanded();
        return asked("ask.fewer", Integer.compare(one, other), one, other);
    }

    Optional<Question> cheaperPath() {
        double one = Rounding.shown(first.result().found() ? first.result().cost() : 0, 2);
        double other = Rounding.shown(second.result().found() ? second.result().cost() : 0, 2);
        return first.result().found() && second.result().found()
                ? Optional.of(asked("ask.cheaper", Double.compare(one, other), one, other))
                : Optional.empty();
    }

    private Question asked(String key, int order, Number one, Number other) {
        Text hint = text(key + ".hint");
        Choice choice = new Choice(List.of(
                Choice.Option.of(name(first), order < 0, hint),
                Choice.Option.of(name(second), order > 0, hint),
                Choice.Option.of(text("ask.alike"), order == 0, hint)));
        return new Question(Level.REASON, text(key), choice, text(key + ".why", name(first), one, name(second), other));
    }

    private Text name(SearchOutcome outcome) {
        return comparison.name(outcome.input().rules());
    }
}
