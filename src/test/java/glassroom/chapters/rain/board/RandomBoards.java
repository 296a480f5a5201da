package glassroom.chapters.rain.board;

import glassroom.math.Dice;
import glassroom.math.SeededRandom;

/** Random boards for property tests. */
public final class RandomBoards {
    private RandomBoards() {}

    public static PipeBoard random(long seed, int width, int height) {
        SeededRandom random = new Dice(seed).roll();
        String kinds = "ILLLTTTXSPR";
        return PipeBoard.of(width, height, cell -> {
            int letter = random.nextInt(kinds.length());
            return new PipeTile(TileKind.valueOf(kinds.substring(letter, letter + 1)), random.nextInt(4));
        });
    }
}
