package glassroom.chapters.bullets.game;

/**
 * The whole game at one tick.
 *
 * @param waiting whether this is the harmless show that runs until the first move
 * @param clock the ticks played since the start; it stops when the fight ends
 * @param lives how many hits end the fight
 */
public record BulletsState(
        BulletsSettings.Mode mode, boolean waiting, int clock, int lives, Ship ship, Emitter emitter, ShipScore score) {
    public enum Outcome {
        PLAYING,
        WON,
        LOST
    }

    public boolean isSandbox() {
        return mode == BulletsSettings.Mode.SANDBOX;
    }

    public Outcome outcome() {
        if (isSandbox()) {
            return Outcome.PLAYING;
        } else if (score.hits() >= lives) {
            return Outcome.LOST;
        }
        return emitter.health() == 0 ? Outcome.WON : Outcome.PLAYING;
    }

    public boolean isOver() {
        return outcome() != Outcome.PLAYING;
    }

    BulletsState next(Ship moved, Emitter fired) {
        return new BulletsState(mode, waiting, clock + 1, lives, moved, fired, score);
    }

    BulletsState with(Ship newShip, Emitter newEmitter, ShipScore newScore) {
        return new BulletsState(mode, waiting, clock, lives, newShip, newEmitter, newScore);
    }
}
