package glassroom.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Names entry methods of a class in {@code algo}. What they use is added to the listing by itself. */
public record Excerpt(Class<?> owner, List<String> methods) {
    public static Excerpt of(Class<?> owner, String... methods) {
        return new Excerpt(owner, List.of(methods));
    }

    /** The methods as they run with the given pitfalls on. */
    public static Listing cut(List<Excerpt> excerpts, Set<String> pitfalls) {
        List<Member> entries = new ArrayList<>();
        for (Excerpt excerpt : excerpts) {
            for (String method : excerpt.methods) {
                entries.addAll(Members.BUILT.named(excerpt.owner.getName(), method, pitfalls));
            }
        }
        return Members.BUILT.listing(entries, pitfalls);
    }
}
