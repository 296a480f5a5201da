package glassroom.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.contentOf;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setup;
import glassroom.text.Language;
import glassroom.text.TextSupport;
import java.io.File;
import java.util.List;
import java.util.MissingResourceException;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Reads a topic's package for faults that running it would show only one at a time, or never. */
final class TopicSources {
    private TopicSources() {}

    static List<String> faults(Topic<?, ?> topic) {
        return Stream.concat(missingMessages(topic), foreignLabels(topic))
                .distinct()
                .toList();
    }

    /** The keys that are written out whole, as in {@code Text.of("turn.label.gap")} or {@code text("end")}. */
    private static Stream<String> missingMessages(Topic<?, ?> topic) {
        Pattern key = Pattern.compile(
                "(?:Text\\.of\\(\\s*\"%s\\.|(?<![\\w.])text\\(\\s*\")([\\w.-]+)\"\\s*[,)]".formatted(topic.id()));
        File folder =
                new File("src/main/java", topic.getClass().getPackageName().replace('.', '/'));
        return FileUtils.listFiles(folder, new String[] {"java"}, true).stream()
                .sorted()
                .flatMap(file -> key.matcher(contentOf(file, UTF_8)).results())
                .map(found -> topic.id() + "." + found.group(1))
                .flatMap(name -> {
                    List<Language> lacking = Stream.of(Language.values())
                            .filter(language -> lacks(language, name))
                            .toList();
                    return lacking.isEmpty()
                            ? Stream.empty()
                            : Stream.of("message %s in %s: missing".formatted(name, lacking));
                });
    }

    private static boolean lacks(Language language, String key) {
        try {
            return TextSupport.PROVIDED.template(language, key).isBlank();
        } catch (MissingResourceException missing) {
            return true;
        }
    }

    /** Another topic's label compiles, but no step would ever have it. */
    private static Stream<String> foreignLabels(Topic<?, ?> topic) {
        Set<String> own = topic.code(topic.complete(Setup.DEFAULTS)).stream()
                .map(excerpt -> excerpt.owner().getName() + "$Label")
                .collect(Collectors.toSet());
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackagesOf(topic.getClass()).stream()
                        .flatMap(type -> type.getFieldAccessesFromSelf().stream())
                        .filter(access -> access.getTargetOwner().getName().matches("glassroom\\.algo\\..*\\$Label"))
                        .filter(access -> !own.contains(access.getTargetOwner().getName()))
                        .map(access -> access.getSourceCodeLocation() + " uses a label of other code: "
                                + access.getTarget().getFullName());
    }
}
