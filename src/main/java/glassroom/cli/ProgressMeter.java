package glassroom.cli;

import glassroom.files.export.Progress;
import java.io.PrintWriter;

/** Shows a long export's progress on one line of a terminal, and wipes it at the end. */
final class ProgressMeter implements Progress {
    private final PrintWriter terminal;
    private int shown = -1;

    ProgressMeter(PrintWriter terminal) {
        this.terminal = terminal;
    }

    @Override
    public void reached(double share) {
        int percent = (int) (100 * share);
        if (percent != shown) {
            shown = percent;
            terminal.print(percent < 100 ? percent + "%\r" : "    \r");
            terminal.flush();
        }
    }
}
