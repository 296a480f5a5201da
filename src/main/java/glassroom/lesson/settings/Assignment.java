package glassroom.lesson.settings;

import glassroom.text.BadInput;

/** A setting as it is typed: {@code NAME=VALUE}. */
public record Assignment(String name, String value) {
    public static Assignment parse(String typed) {
        String[] sides = typed.split("[=＝]", 2);
        if (sides.length < 2) {
            throw new BadInput("input.assignment", typed);
        }
        return new Assignment(sides[0].strip(), sides[1].strip());
    }
}
