package glassroom.chapters.room.vectors;

import glassroom.algo.room.Vectors.Label;
import glassroom.lesson.Moment;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/** The part of the topic that is stepped through and drawn. */
public enum VectorIdea {
    LENGTH,
    DIFFERENCE,
    DOT,
    CROSS,
    /** The four in turn. */
    ALL;

    static final List<VectorIdea> SINGLE = List.of(LENGTH, DIFFERENCE, DOT, CROSS);

    /** The idea that is drawn at a moment. With no steps, it is the first that is wrong, or the one on which a run ends. */
    static VectorIdea of(Moment<VectorsInput, VectorsOutput> moment) {
        if (moment.steps().isEmpty()) {
            return moment.input().idea() != ALL
                    ? moment.input().idea()
                    : SINGLE.stream()
                            .filter(idea -> idea.mistake(moment).isPresent())
                            .findFirst()
                            .orElse(CROSS);
        } else if (moment.isAt(Label.PLACES, Label.DIFFERENCE, Label.DISTANCE)) {
            return DIFFERENCE;
        } else if (moment.isAt(Label.PAIR, Label.DOT, Label.SHADOW)) {
            return DOT;
        }
        return moment.isAt(Label.SIDES, Label.CROSS, Label.ANGLE, Label.ACOS) ? CROSS : LENGTH;
    }

    /** What is wrong with this idea's part of the output. */
    Optional<Text> mistake(Moment<VectorsInput, VectorsOutput> moment) {
        return moment.ghost().flatMap(right -> VectorsJudge.difference(this, moment.output(), right));
    }

    boolean covers(VectorIdea other) {
        return this == ALL || this == other;
    }

    List<String> methods() {
        return switch (this) {
            case LENGTH -> List.of("move");
            case DIFFERENCE -> List.of("distance");
            case DOT -> List.of("shadow");
            case CROSS -> List.of("angleTo");
            case ALL -> SINGLE.stream().flatMap(idea -> idea.methods().stream()).toList();
        };
    }
}
