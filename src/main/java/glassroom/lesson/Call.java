package glassroom.lesson;

import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.trace.Step;
import java.util.List;
import java.util.function.Predicate;

/**
 * One run of a topic's code.
 *
 * @param context the pitfalls that it ran under, and any settings that only its diagram reads
 */
public record Call<I, O>(Topic<I, O> topic, I input, O output, Setup context) {
    /** With more for the diagram to show than the input holds, such as what led up to it. */
    public <T> Call<I, O> seenWith(Setting<T> setting, T value) {
        return new Call<>(topic, input, output, context.with(setting, value));
    }

    /** The settings and pitfalls that make this call again. */
    public Setup setup() {

        List<Setting<?>> shown = topic.settings().stream().filter(context::has).toList();
        return topic.setup(input).taking(shown, context).takingPitfalls(topic.pitfalls(), context);
    }

    /** This call as the cause of something, which its last step decides. */
    public Why why() {
        return why(step -> true);
    }

    /** This call as the cause of something, which is decided at the last step that the test accepts. */
    public Why why(Predicate<Step> deciding) {
        return new Why(this, deciding);
    }
}
