package glassroom.files.export;

import glassroom.lesson.Lesson;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setup;
import glassroom.math.Numbers;
import glassroom.picture.Card.Row;
import glassroom.playback.stepping.StepIndex;
import glassroom.text.Text;
import glassroom.trace.Listing;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** A topic's run. */
public final class RunFrames implements FrameSource {
    private static final int WHOLE_RUN_MILLIS = 30_000;

    private final Topic<?, ?> topic;
    private final Setup setup;
    private final OptionalInt step;
    private final Run run;
    private final StepIndex stops;
    private final Listing listing;

    /**
     * @param step the index of the step for a still picture, which otherwise shows how the run ends
     * @param byLine whether an animation stops at every line, or only at the end of each larger idea
     */
    public RunFrames(Topic<?, ?> topic, Setup given, OptionalInt step, boolean byLine) {
        this.topic = topic;
        this.step = step;
        setup = topic.complete(given);
        run = topic.run(setup);
        stops = StepIndex.of(run, byLine);
        listing = topic.listing(setup);
    }

    /** What the command line and a table say of a step, beside its values. */
    public static Values about(Topic<?, ?> topic, Listing listing, Step step) {
        int line = listing.span(step.label()).first();
        return Values.of("label", step.label())
                .and("line", line + 1)
                .and("code", listing.lines().get(line).text().strip())
                .and("text", topic.narrate(step));
    }

    @Override
    public Lesson lesson() {
        return topic;
    }

    @Override
    public Optional<Listing> listing() {
        return Optional.of(listing);
    }

    @Override
    public List<String> headings() {
        return List.of("step", "label", "line", "code", "text");
    }

    @Override
    public CaptionedPicture still() {
        return step.isPresent() ? narrated(Math.min(step.getAsInt(), run.size() - 1), Text.NONE) : result(Text.NONE);
    }

    /** The stops, and then the result. */
    @Override
    public int length() {
        return stops.count() + 1;
    }

    @Override
    public CaptionedPicture shot(int index) {
        return index < stops.count()
                ? narrated(stops.step(index), Text.of("app.steps.counter", index + 1, stops.count()))
                : result(Text.of("files.result"));
    }

    @Override
    public int frameMillis(int frames) {
        return Numbers.clamp(WHOLE_RUN_MILLIS / frames, 100, 2500);
    }

    @Override
    public void rows(Consumer<Row> sink, Progress progress) {
        int[] count = {0};
        topic.result(setup, Probe.reporting(setup.pitfalls(), each -> {
            sink.accept(new Row(Values.of("step", ++count[0]).and(about(topic, listing, each)), each.values()));
            progress.reached((double) count[0] / run.size());
        }));
    }

    private CaptionedPicture narrated(int index, Text place) {
        Step shown = run.step(index);
        return new CaptionedPicture(
                run.picture(index).apply(1),
                place,
                topic.narrate(shown),
                setup,
                shown.values(),
                listing.span(shown.label()));
    }

    private CaptionedPicture result(Text place) {
        return new CaptionedPicture(
                run.picture(run.size() - 1).apply(1), place, run.summary(), setup, Values.NONE, null);
    }
}
