package peril.app.cli.program;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.Optional;
import org.jline.nativ.Kernel32;

/** Writes letters to a Windows console, which would read bytes by a code page that is seldom UTF-8. */
final class WindowsConsole extends Writer {
    private static final int STANDARD_OUTPUT = -11;
    private static final int STANDARD_ERROR = -12;
    private static final int TAKES_ESCAPE_CODES = 0x4;

    private final long handle;
    private final boolean takesColour;

    private WindowsConsole(long handle, boolean takesColour) {
        this.handle = handle;
        this.takesColour = takesColour;
    }

    static Optional<WindowsConsole> out() {
        return at(STANDARD_OUTPUT);
    }

    static Optional<WindowsConsole> err() {
        return at(STANDARD_ERROR);
    }

    /** Empty if the stream goes to a file or a pipe. */
    private static Optional<WindowsConsole> at(int stream) {
        try {
            long handle = Kernel32.GetStdHandle(stream);
            int[] mode = new int[1];
            return Kernel32.GetConsoleMode(handle, mode) == 0
                    ? Optional.empty()
                    : Optional.of(new WindowsConsole(
                            handle, Kernel32.SetConsoleMode(handle, mode[0] | TAKES_ESCAPE_CODES) != 0));
        } catch (LinkageError noLibrary) {
            return Optional.empty();
        }
    }

    boolean takesColour() {
        return takesColour;
    }

    @Override
    public void write(char[] letters, int offset, int length) throws IOException {
        int[] written = new int[1];
        for (int from = offset, end = offset + length; from < end; from += written[0]) {
            if (Kernel32.WriteConsoleW(handle, Arrays.copyOfRange(letters, from, end), end - from, written, 0) == 0
                    || written[0] == 0) {
                throw new IOException("The console is closed.");
            }
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
