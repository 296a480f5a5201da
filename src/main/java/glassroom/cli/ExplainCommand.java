package glassroom.cli;

import glassroom.chapters.Chapters;
import glassroom.files.export.RunFrames;
import glassroom.files.scenes.Scene;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setup;
import glassroom.text.Text;
import glassroom.trace.Listing;
import glassroom.trace.Probe;
import glassroom.trace.Values;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "explain", description = "${bundle:cli.explain}")
final class ExplainCommand extends SceneCommand {
    @Option(names = "--step", paramLabel = "N", descriptionKey = "cli.step.until")
    @Nullable
    String step;

    @Mixin
    final Output output = new Output();

    private long count;

    @Override
    public void run() {
        Scene scene = stepped(start(Chapters::topic, SceneCommand::topicOf), step);
        Topic<?, ?> topic = topicOf(scene);
        Setup setup = scene.setup();
        long last = step == null ? Long.MAX_VALUE : scene.snapshot().step().orElseThrow() + 1L;
        Values result = topic.result(setup, setup.silentProbe());
        save(scene);
        output.print(cli, result, "steps", sink -> {
            Listing listing = topic.listing(setup);
            topic.result(setup, Probe.reporting(setup.pitfalls(), each -> {
                if (++count <= last) {
                    sink.accept(new Output.Entry(
                            Text.formula("{0}. {1}", count, topic.narrate(each)),
                            RunFrames.about(topic, listing, each).and("values", each.values())));
                }
            }));
            if (step == null && !output.json) {
                sink.accept(new Output.Entry(topic.run(setup).summary(), Values.NONE));
            }
        });
    }
}
