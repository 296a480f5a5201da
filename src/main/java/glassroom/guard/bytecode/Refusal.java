package glassroom.guard.bytecode;

import glassroom.text.Names;
import glassroom.text.Text;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Why something is out of a learner's reach. Each has the message {@code guard.refused.NAME}. */
enum Refusal {
    CONSOLE("java[.]lang[.]System[.](out|err|in|console)|java[.]io[.]PrintStream.*|java[.]util[.]Scanner.*"),
    FILES("java[.](io|nio|util[.](zip|jar|prefs|logging))[.].*"),
    NETWORK("javax?[.](net|rmi|sql|naming)[.].*"),
    CLOCK("java[.]time[.].*|java[.]util[.](Date|Calendar|Timer).*|java[.]lang[.]System[.](nanoTime|currentTimeMillis)"),
    CHANCE(".*Math[.]random|.*Random.*|java[.]util[.](UUID.*|Collections[.]shuffle)|.*[.]identityHashCode"),
    THREADS(
            "java[.]lang[.]Thread.*|java[.]util[.]concurrent[.].*|.*[.](parallel.*|wait|notify.*|finalize)|synchronized"),
    PROCESSES("java[.]lang[.](Process.*|Runtime[.].*|System[.].*)|native"),
    REFLECTION(
            "java[.]lang[.](Class.*|Module.*|StackWalker.*|reflect[.].*|invoke[.].*)|.*[.](getClass|class)|sun[.].*"),
    APP("(glassroom|javafx)[.].*"),
    CATCH("catch .*|finally"),
    EXTENDS("extends .*"),
    OTHER(".*");

    private final Pattern pattern;

    Refusal(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    /** Takes a member's full name, or the words of Java that are refused. */
    static Text of(String used) {
        Refusal reason = Stream.of(values())
                .filter(refusal -> refusal.pattern.matcher(used).matches())
                .findFirst()
                .orElseThrow();
        String shown = used.replaceAll("\\b([a-z]+[.])+(?=[A-Z])", "")
                .replace('$', '.')
                .replaceAll("(.*)[.]<init>", "new $1");
        return Text.of("guard.refused." + Names.of(reason), shown);
    }
}
