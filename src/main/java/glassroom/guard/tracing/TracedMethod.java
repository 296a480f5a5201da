package glassroom.guard.tracing;

import java.util.List;

/**
 * What the stepper knows of one of a learner's methods.
 *
 * @param name empty for a lambda
 * @param header the line of its name
 * @param owner the number of its class
 * @param statics those fields of its class that can change
 */
public record TracedMethod(
        String name, int header, boolean returnsValue, List<Scope> scopes, int owner, List<String> statics) {
    /** The lines on which a variable has a value. */
    public record Scope(String variable, int first, int last) {}

    List<String> variablesAt(int line) {
        return scopes.stream()
                .filter(scope -> scope.first <= line && line <= scope.last)
                .map(Scope::variable)
                .distinct()
                .toList();
    }
}
