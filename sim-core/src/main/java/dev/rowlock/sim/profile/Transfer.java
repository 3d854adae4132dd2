package dev.rowlock.sim.profile;

/** Copies a character's parts between a sheet and a pilot's rows of the state. */
final class Transfer {
    private Transfer() {}

    static void toSheet(int pilot, Sheet sheet) {
        for (int i = 0; i < sheet.layout.parts.size(); i++) {
            Part part = sheet.layout.parts.get(i);
            sheet.include(part);
            for (int position = 0; position < part.capacity(); position++) {
                for (int f = 0; part.isHeld(pilot, position) && f < part.fields.size(); f++) {
                    Field field = part.fields.get(f);
                    sheet.set(field, position, field.cells.get(pilot, position));
                }
            }
        }
    }

    static void toPilot(Sheet sheet, int pilot) {
        for (int i = 0; i < sheet.layout.parts.size(); i++) {
            Part part = sheet.layout.parts.get(i);
            for (int f = 0; sheet.has(part) && f < part.fields.size(); f++) {
                write(sheet, part.fields.get(f), pilot);
            }
        }
    }

    // A missing record that cannot be empty, as when its id is unknown, stays as a new pilot has it.
    private static void write(Sheet sheet, Field field, int pilot) {
        Part part = field.part;
        boolean canBeEmpty = part.shape != Part.Shape.LIST && part.first().isOptional();
        field.cells.clear(pilot);
        for (int position = 0; position < part.capacity(); position++) {
            if (sheet.has(field, position)) {
                field.cells.put(pilot, position, sheet.value(field, position));
            } else if (canBeEmpty) {
                field.cells.put(pilot, position, field.blank());
            }
        }
    }
}
