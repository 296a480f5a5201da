package glassroom.chapters.gaps.slide;

import glassroom.algo.gaps.SlideResult;
import glassroom.lesson.Calls;

/** The slide's code, as the bodies and the forecast call it. */
@FunctionalInterface
public interface BoxMover {
    /** Gives the right answers, from which ghosts are drawn. */
    BoxMover REFERENCE = input -> Calls.reference(SlideTopic.TOPIC, input);

    /** Gives the answers of the code in use, with its pitfalls. */
    static BoxMover of(Calls calls) {
        return input -> calls.answer(SlideTopic.TOPIC, input);
    }

    SlideResult slide(SlideInput input);
}
