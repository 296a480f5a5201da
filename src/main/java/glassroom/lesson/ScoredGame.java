package glassroom.lesson;

import glassroom.lesson.settings.Setup;

/** A game in which the user wins something to keep. It is theirs from then on, whatever becomes of the recording. */
public interface ScoredGame<S> extends Game<S> {
    /** What was won in the tick between two states. */
    BestScores won(S before, S after, Setup setup);

    /** What the play that led to a state has won. */
    BestScores scores(S state);

    /** The state with a user's scores in it too, for its picture. */
    S withScores(S state, BestScores scores);
}
