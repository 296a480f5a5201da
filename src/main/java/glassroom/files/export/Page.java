package glassroom.files.export;

import glassroom.files.Json;
import glassroom.lesson.Topic;
import glassroom.picture.Role;
import glassroom.picture.Theme;
import glassroom.picture.paint.PaintCache;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import glassroom.text.Names;
import glassroom.text.Text;
import glassroom.trace.Listing;
import glassroom.trace.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One web page that steps through a frame source, with nothing beside it and no network. */
final class Page {
    private final FrameSource source;
    private final Text title;
    private final Size size;
    private final RenderOptions look;
    private final PaintCache scratch = new PaintCache();

    /** Each distinct SVG element once, with its number: most are the same from one step to the next. */
    private final Map<String, Integer> elements = new LinkedHashMap<>();

    Page(FrameSource source, Text title, Size size, RenderOptions look) {
        this.source = source;
        this.title = title;
        this.size = size;
        this.look = look;
    }

    String html(FrameSelection selection, Progress progress) {
        List<Values> frames = new ArrayList<>();
        for (int frame = 0; frame < selection.count(); frame++) {
            frames.add(frame(source.shot(selection.index(frame))));
            progress.reached((frame + 1.0) / selection.count());
        }
        Values data = Values.of("frames", frames)
                .and("elements", elements.keySet())
                .and("millis", source.frameMillis(selection.count()))
                .and(code());
        return new Template(look.language())
                .text("title", title)
                .text("summary", source.lesson().text("summary"))
                .text("note", selection.note().orElse(Text.NONE))
                .markup("colours", colours())
                .markup("style", Template.resource("page.css"))
                .markup("script", Template.resource("page.js"))
                .markup("data", Json.text(look.language(), data).replace("<", "\\u003c"))
                .fill("page.html");
    }

    private Values frame(CaptionedPicture shot) {
        List<Integer> drawing = new ArrayList<>();
        SvgSurface.draw(
                size,
                "",
                look.language().say(shot.caption()),
                element -> drawing.add(elements.computeIfAbsent(element, fresh -> elements.size())),
                surface -> new Painter(surface, scratch).paint(shot.picture(), size.box(), look, null));
        List<List<Text>> values = new ArrayList<>();
        shot.values().asMap().forEach((name, value) -> values.add(List.of(Text.plain(name), Text.plain(value))));
        Listing.Span lines = shot.lines();
        return Values.of("drawing", drawing)
                .and("place", shot.place())
                .and("caption", shot.caption())
                .and("values", values)
                .and("lines", lines == null ? List.of() : List.of(lines.first(), lines.last()));
    }

    private Values code() {
        List<Values> lines = source.listing().map(Listing::lines).orElse(List.of()).stream()
                .map(line -> Values.of("text", line.in(look.language())).and("mark", Names.of(line.mark())))
                .toList();
        Values roles = Values.NONE;
        if (source.lesson() instanceof Topic<?, ?> topic) {

            for (Map.Entry<String, Role> variable : new TreeMap<>(topic.roles()).entrySet()) {
                roles = roles.and(variable.getKey(), Names.of(variable.getValue()));
            }
        }
        return Values.of("code", lines).and("roles", roles);
    }

    private String colours() {
        Theme theme = look.theme();
        return Stream.of(Role.values())
                        .map(role -> "--" + Names.of(role) + ": " + SvgSurface.hex(theme.ink(role)) + "; ")
                        .collect(Collectors.joining())
                + "--highlight: " + SvgSurface.hex(theme.highlight()) + "; color-scheme: " + Names.of(theme) + ";";
    }
}
