package dev.rowlock.cli.characters;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.Roster;
import java.net.URLDecoder;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What characters are called, and how any name is spelt as a file's on every system. */
final class Names {
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d) *");
    private static final List<String> STARS = List.of(
            "Vega", "Rigel", "Altair", "Mira", "Deneb", "Sirius", "Capella", "Antares", "Spica", "Castor", "Electra");

    private Names() {}

    /** Returns a name as it was typed, or fails as wrong usage if no character can have it. */
    static String require(String name) {
        if (!isAllowed(name)) {
            throw Failure.usage("A character's name has 1 to " + Roster.MAX_NAME_LENGTH
                    + " printable characters, with no space at either end; choose another.");
        }
        return name;
    }

    /** The player's own name if it will do, and otherwise the first star's that is free. */
    static String suggest(String playerName, Predicate<String> isFree) {
        Stream<String> stars = IntStream.iterate(0, i -> i + 1).mapToObj(Names::star);
        return Stream.concat(Stream.of(playerName).filter(Names::isAllowed), stars)
                .filter(isFree)
                .findFirst()
                .orElseThrow();
    }

    /** ASCII letters, digits, spaces, dashes and underscores stand for themselves; other bytes are {@code %XX}. */
    static String toFileName(String name) {
        var spelt = new StringBuilder();
        boolean isDevice = WINDOWS_DEVICE.matcher(name).matches();
        for (byte b : name.getBytes(UTF_8)) {
            boolean isSafe = b > 0 && (Character.isLetterOrDigit(b) || b == ' ' || b == '-' || b == '_');
            spelt.append(isSafe && !isDevice ? Character.toString(b) : "%%%02X".formatted(b));
        }
        return spelt.toString();
    }

    /** A player may have named a file anything, so what does not decode stands as it is. */
    static String fromFileName(String spelt) {
        try {
            return PlainText.of(URLDecoder.decode(spelt.replace("+", "%2B"), UTF_8));
        } catch (IllegalArgumentException e) {
            return PlainText.of(spelt);
        }
    }

    private static boolean isAllowed(String name) {
        return !name.isEmpty()
                && name.codePointCount(0, name.length()) <= Roster.MAX_NAME_LENGTH
                && name.equals(PlainText.of(name.strip()));
    }

    private static String star(int number) {
        String star = STARS.get(number % STARS.size());
        return number < STARS.size() ? star : star + " " + (1 + number / STARS.size());
    }
}
