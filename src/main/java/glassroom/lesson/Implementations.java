package glassroom.lesson;

import java.util.LinkedHashMap;
import java.util.Map;

/** For each topic, the code that runs: ours, unless other code has been put in its place. */
public record Implementations(Map<Topic<?, ?>, Algorithm<?, ?>> replaced) {
    public static final Implementations OURS = new Implementations(Map.of());

    public <I, O> Implementations with(Topic<I, O> topic, Algorithm<I, O> algorithm) {
        Map<Topic<?, ?>, Algorithm<?, ?>> more = new LinkedHashMap<>(replaced);
        more.put(topic, algorithm);
        return new Implementations(Map.copyOf(more));
    }

    @SuppressWarnings("unchecked") // Only with() puts algorithms in, each of its topic's types.
    <I, O> Algorithm<I, O> of(Topic<I, O> topic) {
        Algorithm<?, ?> other = replaced.get(topic);
        return other == null ? topic.algorithm() : (Algorithm<I, O>) other;
    }
}
