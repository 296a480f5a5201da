package glassroom.classroom;

import glassroom.lesson.Lesson;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.playback.Playback;
import glassroom.playback.TopicState;
import glassroom.playback.Workbench;
import glassroom.playback.stepping.StepView;
import glassroom.playback.stepping.Stepper;
import glassroom.trace.Values;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Looks up what a tour's tasks ask about a workbench, by dotted names that {@code docs/tours.md} lists. */
final class TaskFacts {
    private final Workbench bench;
    private int stageTick;
    private @Nullable TopicState computed;
    private Values topicResult = Values.NONE;

    TaskFacts(Workbench bench) {
        this.bench = bench;
    }

    Workbench bench() {
        return bench;
    }

    /** From now on, only later events count. */
    void beginStage() {
        stageTick = bench.playback().frame().tick();
    }

    Optional<Object> look(String name) {
        List<String> words = List.of(name.split("\\.", -1));
        List<String> rest = words.subList(1, words.size());
        return switch (words.get(0)) {
            case "game" -> field(bench.chapter().game(), bench.playback()::facts, rest);
            case "topic" -> field(bench.topicState().topic(), this::topicResult, rest);
            case "step" ->
                stepped()
                        .flatMap(stepView -> rest.isEmpty()
                                ? Optional.of(stepView.step().label())
                                : part(stepView.step().values(), rest));
            case "finished" -> Optional.of(stepped().filter(StepView::isLast).isPresent());
            case "shown" -> Optional.of(bench.topicState().topic().id());
            case "pitfall" ->
                Optional.of(bench.topicState().setup().pitfalls().contains(rest.get(0))
                        || bench.playback().setup().pitfalls().contains(rest.get(0)));
            case "event" -> Optional.of(events(bench.chapter().game().id() + "." + name));
            case "paused" -> Optional.of(bench.playback().mode() == Playback.Mode.PAUSED);
            case "rewound" -> Optional.of(bench.playback().isInPast());
            default -> throw new IllegalArgumentException("A tour asks about " + name);
        };
    }

    private Optional<Object> field(Lesson lesson, Supplier<Values> result, List<String> words) {
        if (!words.get(0).equals("setting")) {
            return part(result.get(), words);
        }
        Setup setup = bench.setup(lesson);
        return lesson.settings().stream()
                .filter(setting -> setting.name().equals(words.get(1)))
                .findFirst()
                .flatMap(setting -> part(
                        setting.type() instanceof Type.Choice ? setup.typed(setting) : setup.get(setting),
                        words.subList(2, words.size())));
    }

    private static Optional<Object> part(@Nullable Object whole, List<String> words) {
        if (words.isEmpty()) {
            return Optional.of(Objects.requireNonNullElse(whole, "none"));
        }
        Values parts = Values.NONE;
        if (whole instanceof Values values) {
            parts = values;
        } else if (whole instanceof Vec vec) {
            parts = Values.of("x", vec.x()).and("y", vec.y()).and("length", vec.length());
        } else if (whole instanceof Cell cell) {
            parts = Values.of("x", cell.x()).and("y", cell.y());
        } else if (whole instanceof List<?> list) {
            parts = Values.of("size", list.size()).and("last", list.isEmpty() ? null : list.get(list.size() - 1));
        }
        return parts.has(words.get(0))
                ? part(parts.asMap().get(words.get(0)), words.subList(1, words.size()))
                : Optional.empty();
    }

    private Optional<StepView> stepped() {
        Stepper stepper = bench.stepper();
        return stepper.stepView().filter(stepView -> !stepper.isUntouched() && !stepper.isBusy());
    }

    private long events(String key) {
        int now = bench.playback().frame().tick();
        return bench.playback().events().stream()
                .filter(event -> event.tick() > stageTick - (stageTick == 0 ? 1 : 0)
                        && event.tick() <= now
                        && event.what().key().equals(key))
                .count();
    }

    private Values topicResult() {
        TopicState topicState = bench.topicState();
        if (!topicState.equals(computed)) {
            computed = topicState;
            topicResult = topicState
                    .topic()
                    .result(topicState.setup(), topicState.setup().silentProbe());
        }
        return topicResult;
    }
}
