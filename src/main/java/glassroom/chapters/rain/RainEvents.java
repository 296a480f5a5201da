package glassroom.chapters.rain;

import glassroom.algo.rain.Board;
import glassroom.algo.rain.Tile;
import glassroom.chapters.rain.board.Edge;
import glassroom.chapters.rain.board.Turn;
import glassroom.chapters.rain.flood.FloodSettings;
import glassroom.chapters.rain.flood.FloodTopic;
import glassroom.chapters.rain.mask.MaskSettings;
import glassroom.chapters.rain.mask.MaskTopic;
import glassroom.lesson.Event;
import glassroom.lesson.Old;
import glassroom.lesson.Why;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.picture.Role;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;

/** The game's events, and the calls that explain them. */
final class RainEvents {
    private RainEvents() {}

    static Setup maskInputs(Tile tile, int quarters, Setup setup) {
        return MaskSettings.turning(tile, quarters).takingPitfalls(MaskTopic.TOPIC.pitfalls(), setup);
    }

    static Setup floodInputs(Garden garden, Setup setup) {
        return Setup.DEFAULTS
                .with(FloodSettings.BOARD, garden.spread().board())
                .takingPitfalls(FloodTopic.TOPIC.pitfalls(), setup);
    }

    /** Opens the flood at the edge that let water into a tile, or at the one that kept it away. */
    static Why whyWetOrDry(Cell cell, Garden garden, Setup setup) {
        Setup inputs = floodInputs(garden, setup);
        Optional<Edge> edge = garden.spread().isWet(cell)
                ? garden.spread().inlet(cell).map(side -> new Edge(cell, side).reversed())
                : garden.breakBefore(cell);
        return edge.map(deciding -> FloodTopic.at(inputs, deciding)).orElse(Old.why(FloodTopic.TOPIC, inputs));
    }

    static Event turn(Turn turn, Board before, Garden after, Setup setup) {
        Values facts = Values.of("cell", turn.cell())
                .and("clockwise", turn.quarters() > 0)
                .and("mask", after.spread().board().mask(turn.cell()));
        Why why = Old.why(MaskTopic.TOPIC, maskInputs(before.tile(turn.cell()), turn.quarters(), setup));
        return new Event("rain.event.turn", facts, Role.PRIMARY, why);
    }

    static Event rain(Garden garden, Setup setup) {
        Values facts = Values.of("wet", garden.spread().wetPlants())
                .and("plants", garden.board().plants().size());
        return new Event("rain.event.rain", facts, Role.COOL, Old.why(FloodTopic.TOPIC, floodInputs(garden, setup)));
    }

    static List<Event> ending(Round round, Setup setup) {
        Garden garden = round.garden();
        Why flood = Old.why(FloodTopic.TOPIC, floodInputs(garden, setup));
        if (!garden.spread().finished()) {
            return List.of(new Event("rain.event.endless", Values.NONE, Role.BAD, flood));
        } else if (garden.isWatered()) {
            return List.of(new Event(
                    "rain.event.clear", Values.of("turns", round.tally().turns()), Role.GOOD, flood));
        }
        return garden.spread().dryPlants().stream()
                .map(plant -> new Event(
                        "rain.event.dry", Values.of("plant", plant), Role.BAD, whyWetOrDry(plant, garden, setup)))
                .toList();
    }
}
