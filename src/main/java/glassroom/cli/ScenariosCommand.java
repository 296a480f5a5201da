package glassroom.cli;

import glassroom.algo.search.SearchResult;
import glassroom.algo.search.SearchRules;
import glassroom.algo.search.fast.Pathfinder;
import glassroom.algo.search.fast.SearchQuery;
import glassroom.chapters.room.path.PathSettings;
import glassroom.chapters.room.path.PathTopic;
import glassroom.files.maps.LoadedMap;
import glassroom.files.maps.Scenario;
import glassroom.files.maps.ScenarioSearch;
import glassroom.files.maps.Scenarios;
import glassroom.lesson.settings.Setup;
import glassroom.text.Names;
import glassroom.text.Text;
import glassroom.trace.Probe;
import glassroom.trace.Values;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "scenarios", description = "${bundle:cli.scenarios}")
final class ScenariosCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MAP", descriptionKey = "cli.scenarios.map")
    String map = "";

    @Parameters(index = "1", paramLabel = "SCEN", descriptionKey = "cli.scenarios.file")
    String file = "";

    @Parameters(index = "2..*", paramLabel = "SETTING=VALUE", descriptionKey = "cli.settings")
    List<String> words = new ArrayList<>();

    @Option(names = "--pitfall", paramLabel = "ID", split = ",", descriptionKey = "cli.pitfall")
    List<String> pitfalls = new ArrayList<>();

    @Mixin
    final Output output = new Output();

    @Spec
    CommandSpec command = CommandSpec.create();

    @Override
    public void run() {
        Inputs inputs = new Inputs();
        inputs.command = command;
        inputs.words.addAll(words);
        inputs.words.add("map=" + map);
        inputs.pitfalls.addAll(pitfalls);
        Setup setup = inputs.setup(PathTopic.TOPIC);
        LoadedMap level = inputs.level().orElseThrow();
        Scenarios scenarios = Scenarios.read(Path.of(file), level, Optional.of(Path.of(map)));
        scenarios.note().ifPresent(note -> inputs.note(Text.of("maps.in", file, note)));

        SearchRules rules = PathSettings.rules(setup);
        ScenarioSearch search = new ScenarioSearch(level, rules);
        Probe probe = setup.silentProbe();
        Pathfinder finder = new Pathfinder();
        DoubleSummaryStatistics costs = new DoubleSummaryStatistics();
        List<Output.Entry> wrong = new ArrayList<>();
        long nanos = 0;
        int skipped = 0;
        int unreachable = 0;
        for (Scenario scenario : scenarios.all()) {
            Optional<SearchQuery> query = search.query(scenario);
            if (query.isEmpty()) {
                skipped++;
                continue;
            }
            long start = System.nanoTime();
            SearchResult answer = finder.find(query.get(), probe);
            nanos += System.nanoTime() - start;
            if (answer.found()) {
                costs.accept(answer.cost());
            }
            if (!scenario.agreesWith(answer)) {
                wrong.add(mismatch(scenario, answer));
            } else if (!answer.found()) {
                unreachable++;
            }
        }
        Values result = Values.of("solved", costs.getCount())
                .and("wrong", wrong.size())
                .and("skipped", skipped)
                .and("unreachable", unreachable)
                .and("totalCost", costs.getSum())
                .and("searchMillis", nanos / 1e6)
                .and(
                        "algorithm",
                        Names.of(rules.fitting(level.grid().isWeighted()).algorithm()));
        output.print(cli, result, "mismatches", wrong::forEach);
    }

    private static Output.Entry mismatch(Scenario scenario, SearchResult answer) {
        Values fields = Values.of("from", scenario.from())
                .and("to", scenario.to())
                .and("length", scenario.length())
                .and("cost", answer.found() ? Double.valueOf(answer.cost()) : null);
        return new Output.Entry(new Text.Message("cli.scenarios.wrong", fields.asMap()), fields);
    }
}
