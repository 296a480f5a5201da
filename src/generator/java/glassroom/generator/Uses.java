package glassroom.generator;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Finds the member that a listing must show because its code names something. */
final class Uses {
    private final Set<Element> written = new HashSet<>();

    Uses(List<Source> sources) {
        sources.forEach(source -> source.types().forEach(type -> add(source, type)));
    }

    /** The id of the member named, or else that of the record or enum which brings it along. */
    Optional<String> of(Element named) {
        if (written.contains(named)) {
            return Optional.of(Symbols.id(named));
        }
        Element owner = named.getEnclosingElement();
        boolean comesAlong = !(named instanceof TypeElement) && owner instanceof TypeElement && written.contains(owner);
        return comesAlong ? of(Symbols.owner(named)) : Optional.empty();
    }

    private void add(Source source, Tree tree) {
        if (Symbols.isMember(source.element(tree))) {
            written.add(source.element(tree));
        }
        if (tree instanceof ClassTree type) {
            source.members(type).forEach(member -> add(source, member));
        }
    }
}
