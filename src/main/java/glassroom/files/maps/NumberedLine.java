package glassroom.files.maps;

import glassroom.text.BadInput;
import glassroom.text.Text;

/** A line of a file, counted from 1. */
record NumberedLine(int number, String text) {
    NumberedLine reading(String newText) {
        return new NumberedLine(number, newText);
    }

    BadInput fault(String key, Object... values) {
        return fault(Text.of(key, values));
    }

    BadInput fault(Text cause) {
        return new BadInput("maps.line", number, cause);
    }
}
