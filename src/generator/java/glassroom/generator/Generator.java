package glassroom.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import glassroom.trace.Listing.Span;
import glassroom.trace.Member;
import glassroom.trace.MemberFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import org.apache.commons.io.FileUtils;

/** Prints every member of the taught code under every choice of its pitfalls, and makes it traceable. */
public final class Generator {
    private Generator() {}

    /** Takes the folder of the taught code, that of its Japanese comments, and that of the classes. */
    public static void main(String[] args) throws IOException {
        Path classes = Path.of(args[2]);
        List<Source> sources = Parser.parse(Path.of(args[0]));
        Map<String, String> files = files(sources, Path.of(args[1]));
        TracedCopies.add(sources, classes);
        FileUtils.deleteDirectory(classes.resolve(MemberFile.path("")).toFile().getParentFile());
        for (Map.Entry<String, String> file : files.entrySet()) {
            FileUtils.write(classes.resolve(file.getKey()).toFile(), file.getValue(), UTF_8);
        }
    }

    /** The text of each {@link MemberFile}, by its path. */
    public static Map<String, String> files(List<Source> sources, Path translations) {
        Map<String, String> files = new TreeMap<>();
        Uses uses = new Uses(sources);
        for (Source source : sources) {
            Translations japanese = Translations.of(translations, source.name());
            for (ClassTree type : source.types()) {
                List<Member> members = new ArrayList<>();
                addAll(source, type, uses, japanese, members);
                files.put(MemberFile.path(source.element(type).toString()), MemberFile.write(members));
            }
        }
        return files;
    }

    private static void addAll(Source source, Tree tree, Uses uses, Translations japanese, List<Member> members) {
        if (Symbols.isMember(source.element(tree))) {
            for (Map<String, Boolean> pitfalls :
                    new Options(source).vary(tree, choices(new ProbeCalls(source).pitfallsIn(tree)))) {
                members.add(member(source, tree, pitfalls, uses, japanese));
            }
        }
        if (tree instanceof ClassTree type) {
            source.members(type).forEach(member -> addAll(source, member, uses, japanese, members));
        }
    }

    private static List<Map<String, Boolean>> choices(List<String> pitfalls) {
        List<Map<String, Boolean>> choices = new ArrayList<>();
        for (int bits = 0; bits < 1 << pitfalls.size(); bits++) {
            Map<String, Boolean> choice = new TreeMap<>();
            for (int i = 0; i < pitfalls.size(); i++) {
                choice.put(pitfalls.get(i), (bits >> i & 1) == 1);
            }
            choices.add(choice);
        }
        return choices;
    }

    private static Member member(
            Source source, Tree tree, Map<String, Boolean> pitfalls, Uses uses, Translations japanese) {
        Element element = source.element(tree);
        String inside = Symbols.inside(element);
        List<Node> nodes = new Selector(source, pitfalls).member(tree);
        Layout layout = new Layout(source, uses, japanese, !inside.isEmpty());
        new JavaPrinter(source, pitfalls, layout).print(nodes, 0);
        Map<String, Span> spans = new LinkedHashMap<>();
        for (Reports.Subject subject : Reports.in(nodes)) {
            Span span = new Span(
                    layout.span(subject.first()).first(),
                    layout.span(subject.last()).last());
            for (String label : subject.report().labels()) {
                if (!spans.computeIfAbsent(label, fresh -> span).equals(span)) {
                    throw source.fault(subject.report().tree(), "Two statements shown have the label " + label + ".");
                }
            }
        }
        return new Member(
                Symbols.id(element),
                Symbols.kind(element),
                inside,
                pitfalls,
                layout.rows(Breakpoints.in(source, nodes)),
                spans);
    }
}
