package glassroom.ui;

import glassroom.bench.Benchmark;
import glassroom.bench.Workload;
import glassroom.files.scenes.Launch;
import glassroom.lesson.Topic;
import glassroom.lesson.code.Starters;
import glassroom.playback.Draft;
import glassroom.playback.Workbench;
import glassroom.text.Language;
import glassroom.ui.window.Session;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.ButtonBase;
import org.fxmisc.richtext.StyledTextArea;

/** What a learner's code costs in the window, with the editor open and every topic of the chapter on its starter. */
public final class OwnCodeRates {
    private static final int WARM_UP_EDITS = 5;
    private static final int EDITS = 11;

    private OwnCodeRates() {}

    /** Frames a second and the 99th percentile, and then the median and the longest wait from a keystroke to the game. */
    public static List<String> of(Workload work, List<Topic<?, ?>> written) {
        Topic<?, ?> shown = written.get(0);
        try (Rig rig = new Rig(Launch.of(work.lesson(), work.setup()))) {
            rig.act(session -> {
                FrameRates.showOverlays(session);
                Workbench bench = session.workspace().bench();
                written.forEach(topic ->
                        bench.code().start(topic, new Starters(topic.exercise(), Language.EN).ours(), null));
                bench.topics().select(shown);
                bench.topics().setFollowing(true);
                ((ButtonBase) session.window().getScene().lookup("#topic-code")).fire();
            });
            rig.frames((session, seconds) -> !runsDrafts(session));
            List<String> rates = FrameRates.measure(rig, FrameRates::steer);
            double[] waits = IntStream.range(0, WARM_UP_EDITS + EDITS)
                    .mapToDouble(edit -> secondsToRun(rig))
                    .toArray();
            Arrays.sort(waits, WARM_UP_EDITS, waits.length);
            return List.of(
                    rates.get(0),
                    rates.get(1),
                    Benchmark.fixed(waits[WARM_UP_EDITS + EDITS / 2], 2),
                    Benchmark.fixed(waits[waits.length - 1], 2));
        }
    }

    /** Until a frame has been drawn with the new version, while the game plays. */
    private static double secondsToRun(Rig rig) {
        long start = System.nanoTime();
        rig.act(session -> ((StyledTextArea<?, ?>) session.window().getScene().lookup("#editor")).insertText(2, "x"));
        int[] framesWithIt = {0};
        rig.frames((session, seconds) -> !runsDrafts(session) || ++framesWithIt[0] < 2);
        return (System.nanoTime() - start) / 1e9;
    }

    private static boolean runsDrafts(Session session) {
        Workbench bench = session.workspace().bench();
        List<Draft> drafts = bench.code().drafts();
        return drafts.stream().allMatch(Draft::isCompiled)
                && bench.playback().frame().implementations().equals(Draft.running(drafts));
    }
}
