package glassroom.cli;

import glassroom.lesson.Event;
import glassroom.lesson.code.Fault;
import glassroom.playback.recording.Stamped;
import glassroom.text.Names;
import glassroom.text.Text;
import glassroom.trace.Values;
import org.jspecify.annotations.Nullable;

/** What the command line says of a fault in a learner's code. */
final class Faults {
    private Faults() {}

    static Values fields(Fault fault) {
        return Values.of("kind", Names.of(fault.kind()))
                .and("line", line(fault.line()))
                .and("message", fault.text());
    }

    /** Of the event that ended a game. */
    static Values fields(Stamped<Event> stamped) {
        Values facts = stamped.what().facts();
        return Values.of("kind", facts.get("kind", String.class))
                .and("line", line(facts.get("line", Integer.class)))
                .and("message", facts.get("fault", Text.class))
                .and("topic", facts.get("topic", String.class))
                .and("tick", stamped.tick());
    }

    static Text sentence(Stamped<Event> stamped) {
        Values facts = stamped.what().facts();
        return Text.of(
                "cli.code.ended", stamped.tick(), facts.get("topic", String.class), facts.get("fault", Text.class));
    }

    /** Null for what lies at no one line. */
    static @Nullable Integer line(int line) {
        return line == 0 ? null : line;
    }
}
