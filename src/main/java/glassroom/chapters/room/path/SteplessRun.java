package glassroom.chapters.room.path;

import glassroom.lesson.Run;
import glassroom.picture.Picture;
import glassroom.text.Text;
import glassroom.trace.Listing.Stop;
import glassroom.trace.Step;
import java.util.BitSet;
import java.util.function.DoubleFunction;

/** A search that other code made. There are no steps to show, only how it ended. */
record SteplessRun(Picture ending, Text summary) implements Run {
    @Override
    public int size() {
        return 0;
    }

    @Override
    public Step step(int index) {
        throw new IndexOutOfBoundsException(index);
    }

    @Override
    public BitSet stepsAt(Stop stop) {
        return new BitSet();
    }

    @Override
    public DoubleFunction<Picture> picture(int index) {
        return progress -> ending;
    }
}
