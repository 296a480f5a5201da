package glassroom.chapters.room.path;

import glassroom.contract.StrictSurface;
import glassroom.lesson.Example;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.picture.Picture;
import glassroom.picture.Theme;
import glassroom.picture.paint.Layout;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import glassroom.text.Language;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import java.util.ArrayList;
import java.util.List;

/** Setups as a user types them. */
final class PathSetups {
    private PathSetups() {}

    static Setup setup(String assignments) {
        return PathTopic.TOPIC.complete(new Example("", assignments).setup(PathTopic.TOPIC));
    }

    static Setup example(String id) {
        return setup(PathExamples.ALL.stream()
                .filter(example -> example.id().equals(id))
                .findFirst()
                .orElseThrow()
                .assignments());
    }

    static Gesture.Press press(String tool, int x, int y, boolean secondary) {
        return new Gesture.Press(tool, new Cell(x, y).centre(32), secondary);
    }

    static List<Step> streamed(Setup setup) {
        List<Step> steps = new ArrayList<>();
        PathTopic.TOPIC.result(setup, Probe.reporting(setup.pitfalls(), steps::add));
        return steps;
    }

    /** Every piece of text that is painted on a canvas of a size. */
    static List<String> painted(Picture picture, int width, int height) {
        RenderOptions look = new RenderOptions(Theme.LIGHT, Language.EN, RenderOptions.USUAL_EM);
        return new Painter(new StrictSurface())
                .paint(picture, new Box(0, 0, width, height), look, null).texts().stream()
                        .map(Layout.PaintedText::text)
                        .toList();
    }
}
