package glassroom.ui;

import glassroom.chapters.Chapters;
import glassroom.files.maps.Level;
import glassroom.files.maps.MapFile;
import glassroom.files.maps.Scenario;
import glassroom.files.maps.ScenarioFile;
import glassroom.files.maps.Scenarios;
import glassroom.files.maps.WallChoice;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Types;
import glassroom.math.Grid;
import glassroom.playback.Workbench;
import glassroom.text.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Opens a map or a scenario file from the menu or a drop, and asks for what the file leaves open. */
record MapOpener(Shell shell) {
    static List<String> extensions() {
        return Stream.concat(MapFile.EXTENSIONS.stream(), Stream.of(ScenarioFile.EXTENSION))
                .toList();
    }

    void open(Path file) {
        if (!ScenarioFile.isNamedSo(file)) {
            read(file, level -> show(level.setup(Chapters.MAP_TOPIC), level.report(file)));
            return;
        }
        shell.inBackground(
                () -> ScenarioFile.mapBeside(file),
                map -> map.ifPresentOrElse(
                        beside -> read(beside, level -> readQueries(file, level, map)),
                        () -> readQueries(file, Level.of(gridOnShow()), map)));
    }

    /** Makes the diagram's map the game's own. */
    void playDiagramMap() {
        Workbench bench = shell.bench();
        Game<?> game = bench.chapter().game();
        Grid grid =
                bench.topicState().setup().get(bench.topicState().topic().map().orElseThrow());
        List<Setting<?>> starts = game.settings().stream()
                .filter(setting -> setting.effect() == Setting.Effect.START)
                .toList();
        shell.attempt(() -> bench.settings()
                .open(
                        game,
                        bench.setup(game)
                                .taking(starts, Setup.DEFAULTS)
                                .with(game.map().orElseThrow(), grid)));
    }

    private void read(Path file, Consumer<Level> then) {
        shell.inBackground(
                () -> MapFile.read(file),
                map -> shell.inBackground(
                        () -> map.find(WallChoice.NONE),
                        told -> told.ifPresentOrElse(
                                then,
                                () -> shell.inBackground(
                                        map::survey, survey -> new WallDialog(shell, map, survey).show(then)))));
    }

    private void readQueries(Path file, Level level, Optional<Path> map) {
        shell.inBackground(
                () -> Scenarios.read(file, level, map),
                queries -> Dialogs.pick(shell, "app.open.query", queries.all(), MapOpener::row, query -> {
                    Level met = level.from(query.from());
                    Text report = map.map(met::report).orElseGet(met::report);
                    List<String> ends =
                            List.of("from=" + Types.CELL.format(query.from()), "to=" + Types.CELL.format(query.to()));
                    show(
                            Chapters.MAP_TOPIC.read(met.setup(Chapters.MAP_TOPIC), ends),
                            queries.note()
                                    .map(note -> Text.of("maps.sentences", report, note))
                                    .orElse(report));
                }));
    }

    private static Text row(Scenario query) {
        return query.isUnreachable()
                ? Text.of("maps.scen.noPath", query.from(), query.to())
                : Text.of("app.open.queryRow", query.from(), query.to(), query.length());
    }

    private void show(Setup setup, Text report) {
        shell.inBackground(
                () -> Chapters.MAP_TOPIC.complete(setup),
                complete -> shell.open(Chapters.of(Chapters.MAP_TOPIC), () -> {
                    shell.reveal(Chapters.MAP_TOPIC);
                    if (shell.attempt(() -> shell.bench().settings().open(Chapters.MAP_TOPIC, complete))) {
                        shell.announce(report);
                    }
                }));
    }

    private Grid gridOnShow() {
        Setup setup = shell.bench().topicState().topic().equals(Chapters.MAP_TOPIC)
                ? shell.bench().topicState().setup()
                : Setup.DEFAULTS;
        return setup.get(Chapters.MAP_TOPIC.map().orElseThrow());
    }
}
