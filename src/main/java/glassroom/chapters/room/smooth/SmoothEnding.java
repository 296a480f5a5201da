package glassroom.chapters.room.smooth;

import glassroom.algo.room.StringPulling;
import glassroom.lesson.Calls;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How a run ends, whatever code made it: the string beside the path that it came from.
 *
 * @param right our answer, if this one has a flaw
 */
record SmoothEnding(SmoothInput input, List<Vec> output, Optional<Flaw> flaw, List<Vec> right) {
    static SmoothEnding right(SmoothInput input, List<Vec> output) {
        return new SmoothEnding(input, output, Optional.empty(), List.of());
    }

    static SmoothEnding of(SmoothInput input, List<Vec> output) {
        Optional<Flaw> flaw = Flaw.of(input, output);
        return new SmoothEnding(
                input, output, flaw, flaw.isEmpty() ? List.of() : Calls.reference(SmoothTopic.TOPIC, input));
    }

    Text summary() {
        List<Vec> path = input.path();
        if (flaw.isPresent()) {
            return flaw.get().sentence(input);
        } else if (path.isEmpty()) {
            return Text.of("smooth.end.none");
        }
        double length = SmoothInput.length(output);
        Text lengths = output.size() == path.size()
                ? Text.of("smooth.end.same", length)
                : Text.of("smooth.end.pulled", output.size(), path.size(), length, SmoothInput.length(path));
        // With no flaw, a line that is not clear can only be one of the path's own steps.
        return IntStream.range(1, output.size())
                .filter(i -> !StringPulling.isClear(
                        output.get(i - 1), output.get(i), input.radius(), input.walls(), input.cellSize()))
                .mapToObj(i -> Text.of("smooth.end.wide", lengths, output.get(i - 1), output.get(i)))
                .findFirst()
                .orElse(lengths);
    }

    Picture picture(boolean showsGhost) {
        SmoothFigure figure = new SmoothFigure(input);
        figure.band(output, Role.SECONDARY);
        Polylines.line(figure.sketch(), input.path(), SmoothFigure.PATH);
        figure.dropped(input.path());
        figure.string(output);
        boolean hasGhost = showsGhost && flaw.isPresent();
        if (hasGhost) {
            Polylines.line(figure.sketch(), right, Style.GHOST);
            Polylines.dots(figure.sketch(), right, input.cellSize(), 9, Style.GHOST);
            mark(figure, flaw.orElseThrow());
        }
        figure.ends(true);
        Picture picture = SmoothFigure.keyed(figure.picture(input.path()))
                .with(Card.below(
                        2,
                        List.of(
                                row("smooth.key.path", input.path(), Role.INK),
                                row("smooth.key.string", output, Role.RESULT))));
        return hasGhost ? picture.key(Style.GHOST, Text.of("smooth.key.ghost")) : picture;
    }

    private void mark(SmoothFigure figure, Flaw found) {
        if (found.kind() == Flaw.Kind.BLOCKED) {
            Cell wall = input.nearestWall(found.from(), found.to()).orElseThrow();
            Box box = wall.box(input.cellSize());
            Vec spot = StringPulling.nearestSpot(found.from(), found.to(), box);
            figure.sketch().rect(box, Style.tint(Role.BAD, 0.45).outlined(Role.BAD));
            figure.body(spot, Role.BAD);
            figure.sketch().label(spot, new Vec(0, -input.radius()), Text.of("smooth.label.snag"), Role.BAD);
        } else if (found.kind() == Flaw.Kind.NEEDLESS) {
            figure.sketch().dot(found.from(), 11, Style.line(Role.BAD));
            figure.sketch().label(found.from(), Sketch.ABOVE, Text.of("smooth.label.needless"), Role.BAD);
        }
    }

    private static Card.Row row(String name, List<Vec> points, Role role) {
        return Card.Row.of(
                role,
                Text.of(name),
                Text.of("smooth.sum.count", points.size(), points.size() == 1),
                Text.formula("{0:1} px", SmoothInput.length(points)));
    }
}
