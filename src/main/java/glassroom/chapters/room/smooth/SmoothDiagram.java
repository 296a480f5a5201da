package glassroom.chapters.room.smooth;

import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The steps at one waypoint: the string so far, the path that is still to come, and the line that is tried.
 *
 * @param at the waypoint's index
 * @param kept those before it that stayed
 * @param isThin whether the code tests a line with no width
 */
record SmoothDiagram(SmoothInput input, int at, List<Vec> kept, boolean isThin) {
    private static final Style TRIED = Style.line(Role.INK).width(2).dashed();

    private static final Text UNKNOWN = Text.formula("?");

    /** A longer path is seen a stretch at a time. */
    private static final int STRETCH = 24;

    Picture end(List<Vec> output) {
        SmoothFigure figure = figure(output.subList(0, kept.size() + 1), at);
        ring(figure);
        figure.ends(true);
        return finish(figure, Card.Row.of(Role.INK, Text.of("smooth.row.ends")), Card.Row.of(Role.INK, Text.NONE));
    }

    Picture line(Shortcut tried, double progress) {
        SmoothFigure figure = figure(kept, at);
        figure.sketch().line(tried.from(), tried.point().toward(tried.to(), progress), TRIED);
        ring(figure);
        figure.ends(false);
        Vec way = tried.to().minus(tried.from());
        figure.sketch().label(tried.from(), Marks.toward(way.times(-1)), Text.of("smooth.label.from"), Role.RESULT);
        figure.sketch().label(tried.to(), Marks.toward(way), Text.of("smooth.label.to"), Role.INK);
        return finish(figure, Card.Row.check(null, Text.of("smooth.row.clear"), Text.NONE), fate(UNKNOWN));
    }

    /** The body walks the line, and leaves its band behind. */
    Picture test(Shortcut tried, double progress) {
        SmoothFigure figure = figure(kept, tried.isClear() ? at + 1 : at);
        Role role = tried.isClear() ? Role.GOOD : Role.BAD;
        Vec front = tried.from().toward(tried.to(), progress);
        if (!isThin) {
            figure.band(List.of(tried.from(), front), role);
            figure.body(front, role);
        }
        figure.sketch().line(tried.from(), tried.to(), TRIED);
        input.nearestWall(tried.from(), tried.to()).ifPresent(wall -> figure.gap(tried.from(), tried.to(), wall, role));
        ring(figure);
        figure.ends(false);
        return finish(
                figure,
                sum(tried).lit(true),
                fate(tried.isClear() ? Text.of("smooth.row.dropped") : Text.of("smooth.row.needed")));
    }

    Picture keep(Shortcut tried) {
        SmoothFigure figure = figure(kept, at);
        figure.string(List.of(tried.from(), tried.point()));
        ring(figure);
        figure.ends(false);
        Text stays = Text.of("smooth.row.kept");
        figure.sketch().label(tried.point(), Sketch.ABOVE, stays, Role.RESULT);
        return finish(figure, sum(tried), fate(stays).lit(true));
    }

    /** With the body's band, but no verdict. */
    Picture asking(Shortcut tried) {
        SmoothFigure figure = figure(kept, at);
        figure.band(List.of(tried.from(), tried.to()), Role.SECONDARY);
        figure.body(tried.from(), Role.SECONDARY);
        figure.sketch().line(tried.from(), tried.to(), TRIED);
        ring(figure);
        return SmoothFigure.keyed(figure.picture(inView()));
    }

    private SmoothFigure figure(List<Vec> string, int firstWaiting) {
        List<Vec> path = input.path();
        SmoothFigure figure = new SmoothFigure(input);
        Polylines.line(figure.sketch(), path.subList(0, firstWaiting + 1), SmoothFigure.PATH.faded(0.35));
        figure.dropped(path.subList(0, firstWaiting));
        figure.waiting(path.subList(firstWaiting, path.size()));
        figure.string(string);
        return figure;
    }

    private void ring(SmoothFigure figure) {
        figure.sketch().dot(input.path().get(at), 11, Style.FOCUS);
    }

    private Card.Row sum(Shortcut tried) {
        Text limit = isThin ? Text.of("smooth.sum.thin") : Text.of("smooth.sum.radius", input.radius());
        Text sum = input.nearestWall(tried.from(), tried.to())
                .map(wall ->
                        Text.of("smooth.sum.gap", input.gap(tried.from(), tried.to(), wall), tried.isClear(), limit))
                .orElse(Text.of("smooth.sum.open"));
        return Card.Row.check(tried.isClear(), Text.of("smooth.row.clear"), sum);
    }

    private static Card.Row fate(Text fate) {
        return Card.Row.of(Role.INK, Text.of("smooth.row.point"), fate);
    }

    private Picture finish(SmoothFigure figure, Card.Row... rows) {
        return SmoothFigure.keyed(figure.picture(inView())).with(Card.below(rows.length, List.of(rows)));
    }

    /** The view moves on by half a stretch, so that it seldom moves. */
    private List<Vec> inView() {
        List<Vec> path = input.path();
        if (path.size() <= STRETCH) {
            return path;
        }
        int first = Math.max(0, at / (STRETCH / 2) * (STRETCH / 2) - STRETCH / 4);
        List<Vec> points = new ArrayList<>(path.subList(first, Math.min(path.size(), first + STRETCH)));
        points.addAll(kept.subList(Math.max(0, kept.size() - 1), kept.size()));
        return points;
    }
}
