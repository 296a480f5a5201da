package glassroom.chapters.room.states;

import glassroom.lesson.settings.Numerals;
import glassroom.lesson.settings.Type;
import glassroom.text.BadInput;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.Collectors;

/** A list of distances, one a tick. */
record DistancesType() implements Type<List<Double>> {
    static final int MOST = 1000;

    @Override
    public List<Double> parse(String typed) {
        List<String> items = Numerals.items(typed);
        if (items.isEmpty() || items.size() > MOST) {
            throw new BadInput("states.error.count", MOST);
        }
        return items.stream().map(item -> Numerals.read(item, 0, FARTHEST)).toList();
    }

    @Override
    public String format(List<Double> distances) {
        return distances.stream().map(Numerals::write).collect(Collectors.joining(","));
    }

    @Override
    public Text usage() {
        return Text.of("states.usage.distances");
    }
}
