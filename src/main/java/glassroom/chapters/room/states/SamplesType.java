package glassroom.chapters.room.states;

import glassroom.lesson.settings.Numerals;
import glassroom.lesson.settings.Type;
import glassroom.text.BadInput;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.Collectors;

/** Samples written as {@code 250:PATROL,150:CHASE}, or none at all. */
record SamplesType() implements Type<List<StateSample>> {
    @Override
    public List<StateSample> parse(String typed) {
        List<String> items = typed.isBlank() ? List.of() : Numerals.items(typed);
        if (items.size() > StateSample.MOST) {
            throw new BadInput("states.error.history", StateSample.MOST);
        }
        return items.stream().map(SamplesType::sample).toList();
    }

    private static StateSample sample(String item) {
        int colon = item.indexOf(':');
        if (colon < 0) {
            throw new BadInput("states.error.history", StateSample.MOST);
        }
        return new StateSample(
                Numerals.read(item.substring(0, colon), 0, FARTHEST),
                StatesSettings.NAMES.parse(item.substring(colon + 1)));
    }

    @Override
    public String format(List<StateSample> samples) {
        return samples.stream()
                .map(sample -> Numerals.write(sample.distance()) + ":" + sample.state())
                .collect(Collectors.joining(","));
    }

    @Override
    public Text usage() {
        return Text.of("states.usage.history");
    }
}
