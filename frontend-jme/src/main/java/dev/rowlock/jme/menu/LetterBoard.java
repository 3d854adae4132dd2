package dev.rowlock.jme.menu;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.sim.PlainText;
import java.util.List;
import java.util.Locale;

/** A keyboard on the screen, with all that names and invites need. */
final class LetterBoard {
    private static final List<String> ROWS = List.of("1234567890.", "qwertyuiop:", "asdfghjkl-_", "zxcvbnm[]@'");

    private final Menu menu;
    private final Text text;
    private boolean isCapital;

    private LetterBoard(Menu menu, Text text) {
        this.menu = menu;
        this.text = text;
    }

    static Page page(Menu menu, Text text) {
        return new Page(text.label(), Page.Shape.WIDE, new LetterBoard(menu, text)::fill);
    }

    private void fill(Sheet sheet) {
        sheet.typeInto(text);
        sheet.row(new Field(text));
        for (String row : ROWS) {
            sheet.row((isCapital ? row.toUpperCase(Locale.ROOT) : row)
                    .chars()
                    .mapToObj(Character::toString)
                    .map(letter -> new Button(letter, () -> text.append(letter)))
                    .toArray(Control[]::new));
        }
        sheet.row(
                new Button("Shift", () -> isCapital = !isCapital).wide(2),
                new Button("Space", () -> text.append(" ")).wide(3),
                new Button("Delete", text::erase).wide(2),
                new Button("Paste", () -> text.append(menu.clipboard())).wide(2),
                new Button("Done", menu::back).wide(2));
    }

    /** Has the focus at first, so that someone who clicked a box and then typed can end with Enter. */
    private final class Field extends Control {
        private final String value;

        Field(Text text) {
            super(ROW + 10);
            value = PlainText.of(text.value().get());
        }

        @Override
        public String label() {
            return text.label();
        }

        @Override
        protected void confirm() {
            menu.back();
        }

        @Override
        protected void paint(Canvas canvas) {
            paintPlate(canvas);
            TextBox.paintField(canvas, value, text.placeholder(), x + 10, middle(), width - 20, 1);
        }
    }
}
