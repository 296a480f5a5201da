package glassroom.chapters.room.smooth;

import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A list of points, split by slashes. */
record PointsType() implements Type<List<Vec>> {
    @Override
    public List<Vec> parse(String typed) {
        return typed.isEmpty()
                ? List.of()
                : Stream.of(typed.split("/", -1)).map(Types.POINT::parse).toList();
    }

    @Override
    public String format(List<Vec> points) {
        return points.stream().map(Types.POINT::format).collect(Collectors.joining("/"));
    }

    @Override
    public Text usage() {
        return Text.plain("X,Y/X,Y/...");
    }
}
