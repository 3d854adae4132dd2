package dev.rowlock.sim.hud;

import dev.rowlock.sim.scene.TextSize;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * How a line of text is set.
 *
 * @param size the height of the type, in surface units
 * @param bold whether it is heavy
 * @param tracking extra space after each letter, as a fraction of the size
 */
public record Style(float size, boolean bold, float tracking) {
    /** The game's name. */
    public static final Style LOGO = new Style(68, true, 0.1f);

    /** The name of a page. */
    public static final Style TITLE = new Style(36, true, 0.01f);

    /** What can be chosen. */
    public static final Style ITEM = new Style(20, true, 0.01f);

    /** Values, and small buttons. */
    public static final Style LABEL = new Style(17, true, 0.01f);

    /** Sentences. */
    public static final Style BODY = new Style(17, false, 0);

    /** Figures and hints. */
    public static final Style SMALL = new Style(14, false, 0.01f);

    /** Key caps and values. */
    public static final Style STRONG = new Style(14, true, 0.02f);

    /** Headings in capitals. */
    public static final Style CAPTION = new Style(12, true, 0.16f);

    private static final Map<TextSize, Style> SCENE = Arrays.stream(TextSize.values())
            .collect(Collectors.toMap(size -> size, size -> new Style(size.pixels(), true, 0.02f)));

    /** The style of a scene's text. */
    public static Style of(TextSize size) {
        return SCENE.getOrDefault(size, BODY);
    }

    /** From one line to the next. */
    public float lineHeight() {
        return size * 1.35f;
    }
}
