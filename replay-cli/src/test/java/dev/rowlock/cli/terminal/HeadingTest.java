package dev.rowlock.cli.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadingTest {
    /** A number is a wait in milliseconds, a letter is a direction's key, and a star is any other key. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
                    a tap keeps going                    | d 5000                          |  1 |  0
                    so does a double tap                 | d 100 d 5000                    |  1 |  0
                    a later tap replaces it              | d 300 w 10                      |  0 | -1
                    the opposite key turns at once       | d 20 a 10                       | -1 |  0
                    two together make a diagonal         | d 20 w 5000                     |  1 | -1
                    a held key goes on while it repeats  | d 500 d 30 d 30 d 100           |  1 |  0
                    and stops when the repeats do        | d 500 d 30 d 30 d 200           |  0 |  0
                    a key joins one that is held         | d 500 d 30 d 30 s 500 s 30 s 30 |  1 |  1
                    a tap long after a diagonal is alone | d 20 w 2000 w 10                |  0 | -1
                    another key does not stop a held one | d 500 d 30 d 30 d 10 * 1000     |  1 |  0
                    """)
    void followsWhatAKeyboardSends(String story, String events, int x, int y) {
        var heading = new Heading();
        long nowNanos = -7_000_000_000L;
        for (String event : events.split(" ", -1)) {
            switch (event) {
                case "w" -> heading.press(0, -1, nowNanos);
                case "a" -> heading.press(-1, 0, nowNanos);
                case "s" -> heading.press(0, 1, nowNanos);
                case "d" -> heading.press(1, 0, nowNanos);
                case "*" -> heading.interrupt();
                default -> nowNanos += Long.parseLong(event) * 1_000_000;
            }
            heading.advance(nowNanos);
        }

        assertEquals(x + ", " + y, heading.x() + ", " + heading.y(), story);
    }
}
