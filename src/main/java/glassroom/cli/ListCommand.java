package glassroom.cli;

import glassroom.chapters.Chapters;
import glassroom.guard.Signatures;
import glassroom.lesson.Game;
import glassroom.lesson.Lesson;
import glassroom.lesson.Topic;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.text.Language;
import glassroom.text.Names;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "list", description = "${bundle:cli.list}")
final class ListCommand extends Subcommand {
    private static final int LONGEST_DEFAULT = 24;

    @Parameters(paramLabel = "NAME", descriptionKey = "cli.only")
    List<String> names = new ArrayList<>();

    @Mixin
    final Output output = new Output();

    @Override
    public void run() {
        List<Lesson> lessons = names.isEmpty()
                ? Chapters.allLessons()
                : names.stream().map(Chapters::lesson).toList();
        if (output.json) {
            Values result = Values.of(
                            "topics", Chapters.topics().stream().map(Lesson::id).toList())
                    .and("games", Chapters.games().stream().map(Lesson::id).toList())
                    .and(
                            "openEnded",
                            Chapters.ALL.stream()
                                    .flatMap(chapter -> chapter.openEnded().stream())
                                    .map(Lesson::id)
                                    .toList());
            output.print(
                    cli,
                    result,
                    "lessons",
                    sink -> lessons.forEach(lesson -> sink.accept(new Output.Entry(Text.NONE, fields(lesson)))));
        } else {
            lessons.forEach(this::print);
        }
    }

    private void print(Lesson lesson) {
        Language language = cli.language();
        cli.out().println(language.say("cli.list.lesson", lesson.id(), lesson instanceof Game, lesson.text("summary")));
        if (output.brief) {
            return;
        }
        for (Setting<?> setting : lesson.settings()) {
            String initial = Setup.DEFAULTS.typed(setting);
            row(
                    setting.name() + "=" + (initial.length() > LONGEST_DEFAULT ? "..." : initial),
                    Text.formula("{0}: {1}", setting.title(), setting.type().usage()));
        }
        if (lesson.map().isPresent()) {
            row("map=FILE", Text.of("cli.list.map"));
            row("layer=NAME", Text.of("maps.list.layer"));
            row("wall=ID,ID", Text.of("maps.list.wall"));
        }
        if (lesson instanceof Game<?> game && !game.keys().isEmpty()) {
            row(
                    "hold=KEY+KEY",
                    Text.of("cli.list.hold", game.keys().stream().map(Names::of).toList()));
        }
        lesson.pitfalls().forEach(pitfall -> row("--pitfall " + pitfall.id(), pitfall.name()));
        if (lesson instanceof Topic<?, ?> topic) {
            print(topic.exercise());
        }
        cli.out().println();
    }

    private void print(Exercise<?, ?, ?> exercise) {
        exercise.rungs().forEach(rung -> row("starter --rung " + rung.id(), rung.name(exercise.topic())));
        for (Method method : Signatures.of(exercise.methods())) {
            cli.out().println("  " + cli.language().say("cli.list.method", signature(method), method.isDefault()));
        }
    }

    private static String signature(Method method) {
        return "static " + Signatures.header(method);
    }

    private void row(String typed, Text meaning) {
        cli.out().printf("  %-28s %s%n", typed, cli.language().say(meaning));
    }

    private static Values fields(Lesson lesson) {
        List<Values> settings = lesson.settings().stream()
                .map(setting -> Values.of("name", setting.name())
                        .and("default", Setup.DEFAULTS.typed(setting))
                        .and("title", setting.title())
                        .and("usage", setting.type().usage()))
                .toList();
        return Values.of("name", lesson.id())
                .and("summary", lesson.text("summary"))
                .and("settings", settings)
                .and("pitfalls", lesson.pitfalls().stream().map(Pitfall::id).toList())
                .and(lesson instanceof Topic<?, ?> topic ? fields(topic.exercise()) : Values.NONE);
    }

    private static Values fields(Exercise<?, ?, ?> exercise) {
        return Values.of("rungs", exercise.rungs().stream().map(Rung::id).toList())
                .and(
                        "signatures",
                        Signatures.of(exercise.methods()).stream()
                                .map(ListCommand::signature)
                                .toList());
    }
}
