package glassroom.lesson;

import glassroom.lesson.settings.Setup;
import glassroom.trace.Step;
import java.util.function.Predicate;

/** OLD: scaffolding for topics that are not converted yet. It goes when the last one is. */
public final class Old {
    private Old() {}

    public static Why why(Topic<?, ?> topic, Setup inputs) {
        return why(topic, inputs, step -> true);
    }

    public static <I, O> Why why(Topic<I, O> topic, Setup inputs, Predicate<Step> deciding) {
        return new Why(new Call<>(topic, null, null, inputs), deciding);
    }
}
