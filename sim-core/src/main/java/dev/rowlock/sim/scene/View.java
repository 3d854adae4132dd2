package dev.rowlock.sim.scene;

import dev.rowlock.sim.steering.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One pilot's share of the screen: their camera, their HUD and their gamepad's rumble. */
public final class View {
    /** The most panels in a view. */
    public static final int MAX_PANELS = 24;

    /** The most cards on offer. */
    public static final int MAX_CARDS = 5;

    /** The most lines in the credits. */
    public static final int MAX_CREDITS = 128;

    private static final float VIGNETTE_FADE_PER_SECOND = 1.4f;

    private final int pilot;
    private final Camera camera = new Camera();
    private final Motors motors = new Motors();
    private final Pool<Panel> panels = new Pool<>(MAX_PANELS, () -> new Panel(Panel.MAX_LINES));
    private final Pool<Card> cards = new Pool<>(MAX_CARDS, Card::new);
    private final Dialogue dialogue = new Dialogue();
    private final Panel credits = new Panel(MAX_CREDITS);
    private final MenuCursor cursor = new MenuCursor();
    private final Fog fog;
    private final Minimap minimap;
    private boolean hasDialogue;
    private float creditsProgress;
    private float vignette;

    View(int pilot, Terrain terrain) {
        this.pilot = pilot;
        fog = new Fog(terrain);
        minimap = new Minimap(terrain);
    }

    /** The seat that this view follows, which may be empty. */
    public int pilot() {
        return pilot;
    }

    /** What it shows of the world. */
    public Camera camera() {
        return camera;
    }

    /** What it hides of the world. */
    public Fog fog() {
        return fog;
    }

    /** Its map, which is shown only in frames that ask for it. */
    public Minimap minimap() {
        return minimap;
    }

    /** The rumble of this pilot's own gamepad. */
    public Motors motors() {
        return motors;
    }

    /** Reddens the edges to at least a strength from 0 to 1, which then fades. */
    public void redden(float strength) {
        vignette = Math.max(vignette, Math.min(strength, 1));
    }

    /** Adds an empty panel to this frame's HUD. Panels with one anchor stack from top to bottom. */
    public Panel panel(Panel.Anchor anchor) {
        return panels.take().reset(anchor);
    }

    /** Offers a blank card in this frame. Clicking on it taps the action. */
    public Card card(Action action, int borderColor) {
        return cards.take().reset(action, borderColor);
    }

    /** Opens an empty dialogue box in this frame, in the speaker's colour. */
    public Dialogue say(int color) {
        hasDialogue = true;
        return dialogue.reset(color);
    }

    /**
     * Darkens the view in this frame, and returns a panel whose lines roll up through it.
     *
     * @param progress from 0, with the first line below the view, to 1, with the last one above it
     */
    public Panel rollCredits(float progress) {
        creditsProgress = progress;
        return credits;
    }

    /** What is being said in this frame, if anything. */
    public @Nullable Dialogue dialogue() {
        return hasDialogue ? dialogue : null;
    }

    /** The lines that roll in this frame, of which there are usually none. */
    public List<Line> credits() {
        return credits.lines();
    }

    /** How far the credits have rolled, from 0 to 1. */
    public float creditsProgress() {
        return creditsProgress;
    }

    /** The pilot's place in the {@link Menu} that they have open, if any. */
    public MenuCursor cursor() {
        return cursor;
    }

    /** How red the edges are, from 0 to 1. The centre stays clear. */
    public float vignette() {
        return vignette;
    }

    /** This frame's HUD. */
    public List<Panel> panels() {
        return panels;
    }

    /** The cards on offer, to show side by side in the middle, over a dimmed world and below any central panels. */
    public List<Card> cards() {
        return cards;
    }

    void begin(float elapsedSeconds, Terrain terrain) {
        camera.begin(elapsedSeconds, terrain);
        motors.advance(elapsedSeconds);
        vignette = Math.max(vignette - VIGNETTE_FADE_PER_SECOND * elapsedSeconds, 0);
        panels.reset();
        cards.reset();
        credits.reset(Panel.Anchor.CENTRE);
        hasDialogue = false;
        fog.lift();
        minimap.begin();
        cursor.begin();
    }

    void calm() {
        camera.calm();
        motors.stop();
        vignette = 0;
    }
}
