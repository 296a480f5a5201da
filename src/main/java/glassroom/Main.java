package glassroom;

import glassroom.cli.Cli;
import glassroom.cli.Terminal;
import glassroom.ui.window.Launcher;

/** The entry point. It is no JavaFX application itself, so that the command line never starts the toolkit. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Java2D only paints exports. Left to itself, it would fail on a DISPLAY that is set but gone.
        System.setProperty("java.awt.headless", "true");
        System.exit(Cli.run(launch -> Launcher.run(launch), Terminal.out(), Terminal.err(), args));
    }
}
