package dev.rowlock.cli.terminal;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.DefaultKeyDecodingProfile;
import com.googlecode.lanterna.input.InputDecoder;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.rowlock.sim.frontend.Application;
import dev.rowlock.sim.frontend.RefusedException;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The terminal frontend on a terminal of the test's own, whose frames are 10 ms apart and take no time. */
public final class FakeTerminal implements Console {
    static final String ESCAPE = "\033";
    static final String UP = "\033[A";
    static final String DOWN = "\033[B";
    static final String RIGHT = "\033[C";
    static final String ENTER = "\n";

    private final Queue<KeyStroke> typed = new ArrayDeque<>();
    private final AnsiEncoder encoder = new AnsiEncoder(false);
    private TerminalSize size;
    private Grid shown = new Grid(0, 0);
    private long nowNanos;

    public FakeTerminal(int columns, int rows) {
        resize(columns, rows);
    }

    public void run(Application application) throws RefusedException {
        try {
            new Shell(application, this).run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void resize(int columns, int rows) {
        size = new TerminalSize(columns, rows);
    }

    /** Queues what a terminal would send for each key, through the real decoder. */
    void type(String... keys) {
        for (String key : keys) {
            var decoder = new InputDecoder(new StringReader(key));
            decoder.addProfile(new DefaultKeyDecodingProfile());
            decoder.addProfile(() -> List.of(new MouseReport()));
            try {
                for (var next = decoder.getNextCharacter(true);
                        next.getKeyType() != KeyType.EOF;
                        next = decoder.getNextCharacter(true)) {
                    typed.add(next);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    void click(TerminalPosition cell) {
        String report = "\033[<0;" + (cell.getColumn() + 1) + ";" + (cell.getRow() + 1);
        type(report + "M", report + "m");
    }

    String text() {
        return IntStream.range(0, shown.rows)
                .mapToObj(row -> new String(shown.glyphs, row * shown.columns, shown.columns))
                .collect(Collectors.joining("\n"));
    }

    TerminalPosition find(String words) {
        int at = text().indexOf(words);
        assertTrue(at >= 0, () -> "No \"" + words + "\" in\n" + text());
        return new TerminalPosition(at % (shown.columns + 1), at / (shown.columns + 1));
    }

    @Override
    public long awaitFrame() {
        nowNanos += 10_000_000;
        return nowNanos;
    }

    @Override
    public TerminalSize size() {
        return size;
    }

    @Override
    public KeyStroke poll() {
        return typed.poll();
    }

    @Override
    public boolean isReady() {
        return true;
    }

    @Override
    public void show(Grid grid) {
        encoder.encodeChanges(grid);
        shown = grid;
    }
}
