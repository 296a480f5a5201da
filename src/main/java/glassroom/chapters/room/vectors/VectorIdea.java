package glassroom.chapters.room.vectors;

import glassroom.algo.room.Vectors.Label;
import glassroom.lesson.Moment;
import java.util.List;

/** The part of the topic that is stepped through and drawn. */
public enum VectorIdea {
    LENGTH,
    DIFFERENCE,
    DOT,
    CROSS,
    /** The four in turn. */
    ALL;

    static final List<VectorIdea> SINGLE = List.of(LENGTH, DIFFERENCE, DOT, CROSS);

    /** The idea that is drawn at a moment. With no steps, it is the one on which a run would end. */
    static VectorIdea of(Moment<VectorsInput, VectorsOutput> moment) {
        if (moment.steps().isEmpty()) {
            return moment.input().idea() == ALL ? CROSS : moment.input().idea();
        } else if (moment.isAt(Label.PLACES, Label.DIFFERENCE, Label.DISTANCE)) {
            return DIFFERENCE;
        } else if (moment.isAt(Label.PAIR, Label.DOT, Label.SHADOW)) {
            return DOT;
        }
        return moment.isAt(Label.SIDES, Label.CROSS, Label.ANGLE, Label.ACOS) ? CROSS : LENGTH;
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
