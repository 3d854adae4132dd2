package dev.rowlock.jme.menu;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.menu.Page.Shape;
import dev.rowlock.sim.hud.Argb;
import dev.rowlock.sim.hud.KeyCap;
import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Theme;

/** A page in the window, with its focus and how far it has scrolled. */
final class OpenPage {
    private static final float MARGIN = 96;
    private static final float FOOTER = 116;
    private static final float BAR_MARGIN = 30;

    final Page page;
    Sheet sheet = new Sheet(0);

    private int focus = Sheet.NONE;
    private float left;
    private float top;
    private float bottom;
    private float width;
    private float contentHeight;
    private float scroll;

    OpenPage(Page page) {
        this.page = page;
    }

    void build(float windowWidth, float windowHeight) {
        boolean isBar = page.shape() == Shape.BAR;
        left = isBar ? BAR_MARGIN : MARGIN;
        width = isBar ? windowWidth - 2 * BAR_MARGIN : page.shape() == Shape.WIDE ? 768 : 480;
        int fromEnd = sheet.controls.size() - focus;
        int sizeBefore = sheet.controls.size();
        sheet = new Sheet(width);
        page.content().accept(sheet);
        contentHeight = sheet.layOut();
        bottom = windowHeight - (isBar ? BAR_MARGIN - 10 : FOOTER);
        top = isBar ? bottom - contentHeight : page.shape() == Shape.HOME ? 250 : 150;
        // Lists grow above their page's buttons, so the focus is counted from the end.
        int kept = sizeBefore == 0 ? Sheet.NONE : sheet.controls.size() - fromEnd;
        boolean isKept = kept >= 0 && sheet.controls.get(kept).takesFocus();
        focusOn(isKept ? kept : sheet.firstFocus);
        focused().glow = 1;
    }

    Control focused() {
        return sheet.controls.get(focus);
    }

    void focusMain() {
        focusOn(sheet.firstFocus);
    }

    /** Moves the focus in a direction, and returns whether it went anywhere. */
    boolean move(int right, int down) {
        int before = focus;
        focusOn(sheet.neighbour(focus, right, down));
        return focus != before;
    }

    /** Gives the focus to the control at a point, and returns whether there is one. */
    boolean point(float x, float y) {
        int picked = sheet.pick(x - left, y - top + scroll);
        boolean isHit = picked != Sheet.NONE && isInView(sheet.controls.get(picked));
        focus = isHit ? picked : focus;
        return isHit;
    }

    void paint(Canvas canvas, float elapsedSeconds) {
        if (page.shape() == Shape.BAR) {
            canvas.panel(left - 12, top - 12, width + 24, contentHeight + 18);
        } else {
            paintHeading(canvas);
        }
        for (int i = 0; i < sheet.controls.size(); i++) {
            Control control = sheet.controls.get(i);
            control.glow += ((i == focus ? 1 : 0) - control.glow) * Math.min(1, 18 * elapsedSeconds);
            if (isInView(control)) {
                control.paint(canvas);
            }
        }
        float room = bottom - top;
        if (contentHeight > room + 1) {
            float x = left + width + 12;
            canvas.fill(x, top, 4, room, 2, Theme.LINE);
            canvas.fill(x, top + room * scroll / contentHeight, 4, room * room / contentHeight, 2, Theme.ACCENT);
        }
    }

    void paintFooter(Canvas canvas, String notice, boolean isOnPad) {
        float y = canvas.height() - 34;
        if (!notice.isEmpty()) {
            float room = Math.min(canvas.measure(notice, Style.SMALL) + 1, canvas.width() - 2 * left - 24);
            float height = canvas.paragraph(notice, 0, 0, Canvas.LEFT, room, Style.SMALL, 0);
            canvas.fill(left, bottom + 2, room + 24, height + 14, 8, 0xF02A2210);
            canvas.paragraph(notice, left + 12, bottom + 9, Canvas.LEFT, room, Style.SMALL, Theme.WARNING);
        }
        float x = left + KeyCap.draw(canvas, isOnPad ? "A" : "Enter", left, y, 1) + 8;
        x += canvas.text("Choose", x, y, Canvas.LEFT, Style.SMALL, Theme.MUTED) + 24;
        if (page.shape() != Shape.HOME) {
            x += KeyCap.draw(canvas, isOnPad ? "B" : "Esc", x, y, 1) + 8;
            canvas.text("Back", x, y, Canvas.LEFT, Style.SMALL, Theme.MUTED);
        }
    }

    private void paintHeading(Canvas canvas) {
        int shade = Argb.alpha(Theme.NIGHT, 0.86f);
        float edge = Math.round(left + width - 80);
        canvas.fill(0, 0, edge, canvas.height(), 0, shade);
        canvas.gradient(edge, 0, 380, canvas.height(), 0, shade, Argb.alpha(Theme.NIGHT, 0));
        boolean isHome = page.shape() == Shape.HOME;
        Style style = isHome ? Style.LOGO : Style.TITLE;
        float y = top - (isHome ? 104 : 62);
        float used = canvas.clipped(page.title(), left, y, Canvas.LEFT, canvas.width() - 2 * left, style, Theme.TEXT);
        canvas.gradient(left, y + 0.78f * style.size(), used, 3, 1.5f, Theme.ACCENT, Argb.alpha(Theme.ACCENT, 0));
    }

    private void focusOn(int index) {
        focus = index;
        Control control = focused();
        control.place(left, 0);
        float room = bottom - top;
        float least = control.y + control.height + Control.GAP - room;
        scroll = Math.min(Math.max(scroll, least), focus == sheet.firstFocus ? Math.max(0, least) : control.y);
        scroll = Math.max(0, Math.min(scroll, contentHeight - room));
        sheet.controls.forEach(each -> each.place(left, top - scroll));
    }

    private boolean isInView(Control control) {
        return control.y > top - 1 && control.y + control.height < bottom + 1;
    }
}
