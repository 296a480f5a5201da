package glassroom.chapters.rain.game;

import glassroom.chapters.rain.board.PipeTurn;
import glassroom.chapters.rain.board.TileEdge;
import glassroom.chapters.rain.flood.FloodTopic;
import glassroom.chapters.rain.mask.MaskInput;
import glassroom.chapters.rain.mask.MaskOutput;
import glassroom.lesson.Call;
import glassroom.lesson.Event;
import glassroom.lesson.Why;
import glassroom.math.Cell;
import glassroom.picture.Role;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;

/** The game's events, and the calls that explain them. */
final class RainEvents {
    private RainEvents() {}

    /** Opens the flood at the edge that let water into a tile, or at the one that kept it away. */
    static Why whyWetOrDry(Cell cell, Garden garden) {
        Optional<TileEdge> edge = garden.flooded().isWet(cell)
                ? garden.flooded().inlet(cell).map(side -> new TileEdge(cell, side).reversed())
                : garden.breakBefore(cell);
        return edge.map(deciding -> FloodTopic.whyAt(garden.flood(), deciding))
                .orElse(garden.flood().why());
    }

    static Event turn(PipeTurn turn, Call<MaskInput, MaskOutput> call) {
        Values facts = Values.of("cell", turn.cell())
                .and("clockwise", turn.quarters() > 0)
                .and("mask", call.output().after());

        return new Event("rain.event.turn", facts, Role.PRIMARY, call.why());
    }

    static Event rain(Garden garden) {
        Values facts = Values.of("wet", garden.flooded().wetPlants())
                .and("plants", garden.board().plants().size());
        return new Event("rain.event.rain", facts, Role.COOL, garden.flood().why());
    }

    static List<Event> ending(RainRound round) {
        Garden garden = round.garden();
        Why flood = garden.flood().why();
        if (!garden.flooded().finished()) {
            return List.of(new Event("rain.event.endless", Values.NONE, Role.BAD, flood));
        } else if (garden.isWatered()) {
            return List.of(new Event(
                    "rain.event.clear", Values.of("turns", round.tally().turns()), Role.GOOD, flood));
        } else if (garden.flooded().dryPlants().isEmpty()) {
            return List.of(new Event("rain.event.denied", Values.NONE, Role.BAD, flood));
        }
        return garden.flooded().dryPlants().stream()
                .map(plant ->
                        new Event("rain.event.dry", Values.of("plant", plant), Role.BAD, whyWetOrDry(plant, garden)))
                .toList();
    }
}
