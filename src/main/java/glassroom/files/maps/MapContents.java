package glassroom.files.maps;

import glassroom.text.Text;
import java.util.List;

/**
 * What a map is made of, for the user to choose its walls from.
 *
 * @param ways its tiles or digits first, if it has any, and then its layers
 * @param notes sentences on what could not be read
 */
public record MapContents(int width, int height, List<MapParts> ways, List<Text> notes) {
    /** Asks on the command line. */
    Text question() {
        return Sentences.sentences(
                Sentences.sentences(Text.of("maps.untold"), notes),
                ways.stream().map(MapParts::advice).toList());
    }
}
