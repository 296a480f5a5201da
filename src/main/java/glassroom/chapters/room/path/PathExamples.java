package glassroom.chapters.room.path;

import glassroom.lesson.Example;
import java.util.List;

/** The examples of the path topic, in the order of a lecture. */
final class PathExamples {
    private static final String POCKET =
            "grid=............../....######..../.........#..../.........#..../.........#..../.........#..../.........#..../....######..../.............. from=1,4 to=12,4";
    private static final String MARSH =
            "grid=.........../....555..../...55555.../...55555.../...55555.../....555..../........... from=1,3 to=9,3";

    static final List<Example> ALL = List.of(
            new Example("room", "from=6,5 to=10,5"),
            Example.posing("new-parent", "grid=...../...#./..... from=0,0 to=4,1"),
            new Example("corner", "from=6,5 to=10,5 anchor=corner"),
            Example.posing("dijkstra", "from=3,7 to=14,5 compare=dijkstra"),
            Example.posing("pocket", POCKET + " compare=greedy"),
            Example.posing("marsh", MARSH + " compare=bfs"),
            Example.posing("overestimate", "from=7,7 to=14,2 heuristic=manhattan"),
            new Example("muddy-goal", "grid=......./......./......./....9../....... from=1,0 to=4,3"),
            new Example("jumps", "from=2,12 to=16,3 algorithm=jps"),
            Example.posing(
                    "godot",
                    "generate=empty columns=10 rows=7 from=0,1 to=9,5 heuristic=euclidean diagonals=always compare=godot"),
            new Example("maze", "generate=maze columns=41 rows=31 algorithm=dijkstra heat=g"),
            new Example("sealed", "grid=......../....###./....#.#./....###./........ from=1,2 to=5,2"),
            new Example("walled", "from=6,5 to=8,5"),
            new Example("partial", "grid=......../....###./....#.#./....###./........ from=1,2 to=5,2 partial=true"),
            new Example(
                    "large-unit",
                    "grid=...#.../......./...#.../...#.../......./....... from=0,0 to=5,0 diagonals=never unit=2"));

    private PathExamples() {}
}
