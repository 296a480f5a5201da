package glassroom.chapters.rain.board;

import glassroom.algo.rain.Board;
import glassroom.algo.rain.Kind;
import glassroom.algo.rain.Tile;
import glassroom.math.Dice;
import glassroom.math.SeededRandom;

/** Random boards for property tests. */
public final class Boards {
    private Boards() {}

    public static Board random(long seed, int width, int height) {
        SeededRandom random = new Dice(seed).roll();
        String kinds = "ILLLTTTXSPR";
        return Board.of(width, height, cell -> {
            int letter = random.nextInt(kinds.length());
            return new Tile(Kind.valueOf(kinds.substring(letter, letter + 1)), random.nextInt(4));
        });
    }
}
