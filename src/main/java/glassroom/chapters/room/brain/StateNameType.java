package glassroom.chapters.room.brain;

import glassroom.lesson.settings.Type;
import glassroom.text.BadInput;
import glassroom.text.Text;

/** The name that a learner gives a state: a few characters on one line. */
record StateNameType() implements Type<String> {
    private static final int LONGEST = 24;

    static final Text RULE = Text.of("brain.error.name", LONGEST);

    static boolean allows(String name) {
        return !name.isEmpty()
                && name.length() <= LONGEST
                && name.equals(name.strip())
                && name.chars().noneMatch(letter -> Character.isISOControl((char) letter));
    }

    @Override
    public String parse(String typed) {
        if (!allows(typed)) {
            throw new BadInput("brain.error.name", LONGEST);
        }
        return typed;
    }

    /** Code compares a name letter by letter, so full-width letters must stay as they are. */
    @Override
    public String tidy(String typed) {
        return typed.strip();
    }

    @Override
    public String format(String name) {
        return name;
    }

    @Override
    public boolean hasManyParts() {
        return false;
    }

    @Override
    public Text usage() {
        return Text.of("brain.usage.name", LONGEST);
    }
}
