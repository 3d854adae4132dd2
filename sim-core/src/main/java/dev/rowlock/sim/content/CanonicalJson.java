package dev.rowlock.sim.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.charset.CharsetEncoder;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.io.JsonStringEncoder;

/** Rewrites JSON so that equal meanings are equal text: keys sorted, no spacing or comments, numbers plain. */
final class CanonicalJson {
    private static final int MAX_NESTING = 32;
    private static final int MAX_NUMBER_LENGTH = 40;
    private static final int MAX_DIGITS_EACH_SIDE = 18;
    private static final String KEY_TOO_LONG = "a key may have " + Parsers.MAX_KEY_LENGTH + " characters at most";

    private final String fileName;
    private final JsonParser parser;
    private final CharsetEncoder utf8 = UTF_8.newEncoder();

    private CanonicalJson(String fileName, JsonParser parser) {
        this.fileName = fileName;
        this.parser = parser;
    }

    /** The canonical text of one file, which may be in any Unicode encoding. */
    static String ofFile(String fileName, byte[] json) {
        return parse(fileName, json, document -> document.value(0));
    }

    /** The inverse of {@link #object}: each member's canonical text, held to the same limits as a file. */
    static SortedMap<String, String> membersOf(String fileName, byte[] json) {
        return parse(fileName, json, document -> document.members(0));
    }

    /** The canonical text of an object whose members are canonical already. */
    static String object(SortedMap<String, String> members) {
        var text = new StringJoiner(",", "{", "}");
        members.forEach((key, value) -> text.add(quoted(key) + ":" + value));
        return text.toString();
    }

    private static <T> T parse(String fileName, byte[] json, Function<CanonicalJson, T> reading) {
        try (JsonParser parser = Parsers.FACTORY.createParser(ObjectReadContext.empty(), json)) {
            var document = new CanonicalJson(fileName, parser);
            if (parser.nextToken() == null) {
                throw new ContentException(fileName, "", "it is empty, but must hold a JSON value");
            }
            T result = reading.apply(document);
            if (parser.nextToken() != null) {
                throw document.refusal("text goes on after the JSON value has ended");
            }
            return result;
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            throw new ContentException(fileName, line > 0 ? "line " + line : "", syntaxProblem(e));
        }
    }

    private static String syntaxProblem(JacksonException e) {
        if (e instanceof UnexpectedEndOfInputException) {
            return "it ends before a bracket, quote or comment is closed";
        }
        if (e instanceof StreamConstraintsException) {
            return KEY_TOO_LONG;
        }
        if (e.getOriginalMessage().startsWith("Invalid UTF-8")) {
            return "this is not UTF-8, so save the file again in that encoding";
        }
        // Jackson's hints about its own settings and sources mean nothing to an author.
        return "this is not valid JSON: "
                + e.getOriginalMessage().replaceFirst("(?s)(: enable `|, from `| \\(for ).*", "");
    }

    private String value(int nesting) {
        if (parser.currentToken().isStructStart() && nesting >= MAX_NESTING) {
            throw refusal("brackets may nest " + MAX_NESTING + " deep at most");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(members(nesting + 1));
            case START_ARRAY -> array(nesting + 1);
            case VALUE_STRING -> quoted(text());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
            case VALUE_TRUE, VALUE_FALSE -> parser.getString();
            default -> throw refusal("null is not allowed, so give a value or leave the key out");
        };
    }

    private SortedMap<String, String> members(int nesting) {
        if (!parser.isExpectedStartObjectToken()) {
            throw refusal("it must be a JSON object");
        }
        var members = new TreeMap<String, String>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = text();
            if (key.length() > Parsers.MAX_KEY_LENGTH) {
                throw refusal(KEY_TOO_LONG);
            }
            parser.nextToken();
            members.put(key, value(nesting));
        }
        if (nesting == 1) {
            // It is for editors, and no part of the meaning.
            members.remove(JsonSchema.KEY);
        }
        return members;
    }

    private String array(int nesting) {
        var text = new StringJoiner(",", "[", "]");
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            text.add(value(nesting));
        }
        return text.toString();
    }

    private String text() {
        String text = parser.getString();
        if (!utf8.canEncode(text)) {
            throw refusal("this text holds half of a Unicode surrogate pair");
        }
        return text;
    }

    private String number() {
        if (parser.getStringLength() > MAX_NUMBER_LENGTH) {
            throw numberTooLong();
        }
        BigDecimal number;
        try {
            number = new BigDecimal(parser.getString()).stripTrailingZeros();
        } catch (NumberFormatException | ArithmeticException exponentOverflows) {
            throw numberTooLong();
        }
        long wholeDigits = (long) number.precision() - number.scale();
        if (wholeDigits > MAX_DIGITS_EACH_SIDE || number.scale() > MAX_DIGITS_EACH_SIDE) {
            throw numberTooLong();
        }
        return number.toPlainString();
    }

    private ContentException numberTooLong() {
        return refusal("a number may have " + MAX_DIGITS_EACH_SIDE + " digits at most on each side of the point");
    }

    private ContentException refusal(String problem) {
        return new ContentException(
                fileName, "line " + parser.currentTokenLocation().getLineNr(), problem);
    }

    private static String quoted(String text) {
        var quoted = new StringBuilder("\"");
        JsonStringEncoder.getInstance().quoteAsString(text, quoted);
        return quoted.append('"').toString();
    }
}
