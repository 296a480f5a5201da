package glassroom.contract;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** The part of Java that a beginner can read, and that prints in any language. */
final class PlainSubset {
    private static final Set<String> LIBRARY = Set.of(
            "java.lang.Math",
            "java.lang.StrictMath",
            "java.lang.Double",
            "java.lang.Integer",
            "java.lang.Long",
            "java.lang.Boolean",
            "java.lang.String",
            "java.lang.Object",
            "java.lang.Enum",
            "java.lang.Record",
            "java.lang.IllegalArgumentException",
            "java.util.List",
            "java.util.ArrayList",
            "java.util.Arrays",
            "java.util.Collections");

    private PlainSubset() {}

    /** What is not plain about one tree, given whether it is a member of the listing and what it names. */
    static Optional<String> breach(Tree tree, boolean isMember, @Nullable Element named) {
        if (isMember && named != null && !named.getModifiers().contains(Modifier.STATIC)) {
            return Optional.of("not static");
        } else if (tree instanceof ClassTree type && !type.getImplementsClause().isEmpty()) {
            return Optional.of("inheritance");
        } else if (named instanceof TypeElement type && isForeign(type)) {
            return Optional.of(type.toString());
        } else if (named instanceof ExecutableElement method
                && method.getReturnType().toString().matches("java\\.util\\.(stream|Optional).*")) {
            return Optional.of("a stream or an Optional");
        }
        return switch (tree.getKind()) {
            case LAMBDA_EXPRESSION,
                    MEMBER_REFERENCE,
                    CLASS,
                    INTERFACE,
                    INSTANCE_OF,
                    TRY,
                    SYNCHRONIZED,
                    LABELED_STATEMENT,
                    ASSERT,
                    TYPE_PARAMETER ->
                Optional.of(tree.getKind().name().toLowerCase(Locale.ROOT).replace('_', ' '));
            default -> Optional.empty();
        };
    }

    private static boolean isForeign(TypeElement type) {
        return type.toString().startsWith("java.") && !LIBRARY.contains(type.toString());
    }
}
