package glassroom.cli;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Ends the command at its first failed write, of which a {@code PrintWriter} would say nothing. */
final class StandardOutput extends OutputStream {
    /** Unchecked, so that it passes through the writer. */
    static final class Failure extends RuntimeException {
        /** Whether the reader had merely seen enough, as {@code head} does. */
        final boolean closedPipe;

        private Failure(IOException cause, boolean closedPipe) {
            super(cause.getMessage(), cause);
            this.closedPipe = closedPipe;
        }
    }

    private final FileOutputStream out;
    private boolean failed;

    StandardOutput(FileOutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (failed) {
            return;
        }
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            failed = true;
            throw new Failure(e, isPipe(e));
        }
    }

    /** Java gives only the system's sentence, in any language. On Unix a pipe also shows by having no position. */
    private boolean isPipe(IOException failure) {
        try {
            out.getChannel().position();
            return String.valueOf(failure.getMessage()).matches("(?is).*(pipe|パイプ).*");
        } catch (IOException unseekable) {
            return true;
        }
    }
}
