package glassroom.generator;

import glassroom.trace.Member;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Which declarations a listing shows, where it shows them, and their ids. */
public final class Symbols {
    private Symbols() {}

    /** Whether it is in {@code algo}, and not in the library there. */
    public static boolean isTaught(Element element) {
        Element outer = element;
        while (outer != null && outer.getKind() != ElementKind.PACKAGE) {
            outer = outer.getEnclosingElement();
        }
        String name = outer + ".";
        return name.startsWith("glassroom.algo.") && !name.startsWith("glassroom.algo.search.fast.");
    }

    /** Whether it is printed by itself. A type's constructors, fields and enum constants are printed with it. */
    static boolean isMember(Element element) {
        return switch (element.getKind()) {
            case RECORD, ENUM -> !element.getSimpleName().contentEquals("Label");
            case METHOD -> !element.getModifiers().contains(Modifier.ABSTRACT);
            case FIELD -> element.getModifiers().contains(Modifier.STATIC);
            default -> false;
        };
    }

    /** Whether a listing shows it outside the class that holds it, so that its name needs no qualifier. */
    static boolean standsAlone(Element element) {
        return isTaught(element) && isMember(element) && inside(element).isEmpty();
    }

    /** The id of the record or enum within which a member is shown, or empty. */
    static String inside(Element member) {
        Element owner = owner(member);
        return !(member instanceof TypeElement) && isMember(owner) ? id(owner) : "";
    }

    static Member.Kind kind(Element member) {
        return switch (member.getKind()) {
            case RECORD -> Member.Kind.RECORD;
            case ENUM -> Member.Kind.ENUM;
            case FIELD -> Member.Kind.CONSTANT;
            default -> Member.Kind.METHOD;
        };
    }

    static String id(Element element) {
        Element owner = owner(element);
        if (element instanceof TypeElement) {
            return owner instanceof TypeElement ? id(owner) + "$" + element.getSimpleName() : element.toString();
        }
        return id(owner) + "#"
                + element.toString().replaceFirst("^<.*?>(?=\\w)", "").replaceAll("@\\S+ | ", "");
    }

    static Element owner(Element element) {
        return Objects.requireNonNull(element.getEnclosingElement());
    }
}
