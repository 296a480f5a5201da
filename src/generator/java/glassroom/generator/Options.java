package glassroom.generator;

import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import glassroom.trace.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.lang.model.element.ElementKind;

/** Recognises {@code if (search.uses(Option.NAME))}, which a listing decides as {@link Excerpt#forRuns} says. */
record Options(Source source) {
    /** The name of the enum constant that a statement asks about, if it is such an {@code if}. */
    Optional<String> askedBy(Tree statement) {
        return statement instanceof IfTree choice
                        && choice.getCondition() instanceof ParenthesizedTree condition
                        && condition.getExpression() instanceof MethodInvocationTree call
                        && call.getMethodSelect() instanceof MemberSelectTree select
                        && select.getIdentifier().contentEquals("uses")
                        && call.getArguments().size() == 1
                ? source.named(call.getArguments().get(0))
                        .filter(element -> element.getKind() == ElementKind.ENUM_CONSTANT)
                        .map(element -> element.getSimpleName().toString())
                : Optional.empty();
    }

    /** Each of the given choices, with each option of a method used by no run, by some and by all. */
    List<Map<String, Boolean>> vary(Tree member, List<Map<String, Boolean>> choices) {
        List<Map<String, Boolean>> varied = choices;
        for (String option : askedIn(member)) {
            List<Map<String, Boolean>> more = new ArrayList<>();
            for (Map<String, Boolean> choice : varied) {
                more.add(with(choice, option, false, false));
                more.add(with(choice, option, true, false));
                more.add(with(choice, option, true, true));
            }
            varied = more;
        }
        return varied;
    }

    private List<String> askedIn(Tree member) {
        return !(member instanceof MethodTree)
                ? List.of()
                : Source.within(member).stream()
                        .flatMap(tree -> askedBy(tree).stream())
                        .distinct()
                        .toList();
    }

    private static Map<String, Boolean> with(Map<String, Boolean> choice, String option, boolean some, boolean all) {
        Map<String, Boolean> more = new TreeMap<>(choice);
        more.put(Excerpt.usedBySome(option), some);
        more.put(Excerpt.usedByAll(option), all);
        return more;
    }
}
