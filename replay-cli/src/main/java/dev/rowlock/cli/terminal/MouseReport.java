package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.input.CharacterPattern;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Teaches Lanterna the SGR mouse report, {@code ESC [ < code ; column ; row M}, which ends in m for a release. */
final class MouseReport implements CharacterPattern {
    static final int LEFT_BUTTON = 1;

    private static final Pattern REPORT = Pattern.compile("\033\\[<(\\d{1,3});(\\d{1,4});(\\d{1,4})([Mm])");
    private static final int BUTTON_BITS = 3;
    private static final int MOTION_BIT = 32;
    private static final int WHEEL_BIT = 64;

    @Override
    public @Nullable Matching match(List<Character> typed) {
        var text = new StringBuilder();
        typed.forEach(text::append);
        Matcher report = REPORT.matcher(text);
        if (!report.matches()) {
            return report.hitEnd() ? Matching.NOT_YET : null;
        }
        int code = Integer.parseInt(report.group(1));
        var cell = new TerminalPosition(Integer.parseInt(report.group(2)) - 1, Integer.parseInt(report.group(3)) - 1);
        MouseActionType type = report.group(4).equals("m") ? MouseActionType.CLICK_RELEASE : typeOf(code);
        return new Matching(new MouseAction(type, LEFT_BUTTON + (code & BUTTON_BITS), cell));
    }

    private static MouseActionType typeOf(int code) {
        if ((code & WHEEL_BIT) != 0) {
            return (code & BUTTON_BITS) == 0 ? MouseActionType.SCROLL_UP : MouseActionType.SCROLL_DOWN;
        }
        if ((code & MOTION_BIT) != 0) {
            return (code & BUTTON_BITS) == BUTTON_BITS ? MouseActionType.MOVE : MouseActionType.DRAG;
        }
        return MouseActionType.CLICK_DOWN;
    }
}
