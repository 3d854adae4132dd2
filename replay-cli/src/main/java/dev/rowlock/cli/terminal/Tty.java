package dev.rowlock.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.terminal.ansi.UnixTerminal;
import dev.rowlock.sim.frontend.RefusedException;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The process's controlling terminal. Lanterna takes it over, decodes its keys and gives it back, even on a signal.
 * The pictures bypass Lanterna's screen, which allocates for every cell and blanks the terminal when much has changed.
 */
final class Tty implements Console, AutoCloseable {
    private static final Path DEVICE = Path.of("/dev/tty");
    private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(8);
    private static final long PICTURE_NANOS = TimeUnit.MILLISECONDS.toNanos(30);
    private static final TerminalSize USUAL_SIZE = new TerminalSize(80, 24);

    // Every mouse move is reported, in the form that has no limit on columns, and the last column does not wrap.
    private static final String MODES_ON = "\033[?1003h\033[?1006h\033[?7l\033[?25l";
    private static final String MODES_OFF = "\033[?1003l\033[?1006l\033[?7h";

    private final RandomAccessFile device;
    private final Outlet outlet;
    private final Lease lease;
    private final AnsiEncoder encoder = new AnsiEncoder(hasTrueColor());
    private volatile TerminalSize size = USUAL_SIZE;
    private long frameNanos = System.nanoTime();
    private long pictureNanos = frameNanos - PICTURE_NANOS;

    private Tty(RandomAccessFile device) throws IOException {
        this.device = device;
        outlet = new Outlet(new FileOutputStream(device.getFD()));
        lease = new Lease();
        lease.addResizeListener((terminal, newSize) -> size = newSize);
        size = lease.getTerminalSize();
        lease.getInputDecoder().addProfile(() -> List.of(new MouseReport()));
        lease.enterPrivateMode();
    }

    static Tty open() throws RefusedException {
        String advice = "; run this in a terminal (with ssh, add -t), or choose another --frontend.";
        if (!Files.exists(DEVICE) || "dumb".equals(System.getenv("TERM"))) {
            throw new RefusedException("The terminal frontend needs a Unix terminal that can draw" + advice);
        }
        try {
            return new Tty(new RandomAccessFile(DEVICE.toFile(), "rw"));
        } catch (IOException e) {
            throw new RefusedException("There is no terminal to draw on" + advice, e);
        }
    }

    @Override
    public long awaitFrame() {
        LockSupport.parkNanos(frameNanos + FRAME_NANOS - System.nanoTime());
        frameNanos = System.nanoTime();
        return frameNanos;
    }

    @Override
    public TerminalSize size() {
        return size;
    }

    @Override
    public @Nullable KeyStroke poll() throws IOException {
        return lease.pollInput();
    }

    @Override
    public boolean isReady() {
        return frameNanos - pictureNanos >= PICTURE_NANOS && outlet.isIdle();
    }

    @Override
    public void show(Grid grid) throws IOException {
        pictureNanos = frameNanos;
        outlet.send(encoder.encodeChanges(grid));
    }

    @Override
    public void close() throws IOException {
        try (device) {
            lease.close();
        } catch (IllegalStateException shuttingDown) {
            // The terminal has been given back. Lanterna then removes its shutdown hook, which a signal has set off.
        }
    }

    private static boolean hasTrueColor() {
        String colors = System.getenv("COLORTERM");
        return "truecolor".equals(colors) || "24bit".equals(colors);
    }

    private final class Lease extends UnixTerminal {
        Lease() throws IOException {
            super(
                    new FileInputStream(device.getFD()),
                    new FileOutputStream(device.getFD()),
                    UTF_8,
                    CtrlCBehaviour.TRAP);
            // Ctrl-Z and Ctrl-S would freeze a match that others are in.
            runSTTYCommand("-isig", "-ixon");
        }

        // Lanterna would ask the terminal, in the middle of a picture and at the cost of a round trip.
        @Override
        protected TerminalSize findTerminalSize() throws IOException {
            String answer = runSTTYCommand("size");
            if (!answer.matches("[1-9]\\d{0,3} [1-9]\\d{0,3}")) {
                return USUAL_SIZE;
            }
            String[] rowsAndColumns = answer.split(" ", 2);
            return new TerminalSize(Integer.parseInt(rowsAndColumns[1]), Integer.parseInt(rowsAndColumns[0]));
        }

        @Override
        public void enterPrivateMode() throws IOException {
            super.enterPrivateMode();
            writeToTerminal(MODES_ON.getBytes(UTF_8));
        }

        @Override
        public synchronized void exitPrivateMode() throws IOException {
            outlet.close();
            writeToTerminal(MODES_OFF.getBytes(UTF_8));
            super.exitPrivateMode();
        }
    }
}
