package dev.rowlock.dungeon.look.gear;

import dev.rowlock.dungeon.loot.Container;
import java.util.List;

/** How each rarity looks and sounds. The better a piece, the taller its beam. */
enum Lustre {
    COMMON("Common", 0xB8C0D4, 0, Cue.CLINK),
    MAGIC("Magic", 0x5B9BFF, 1.5f, Cue.CLINK),
    RARE("Rare", 0xF5E663, 2.6f, Cue.RARE),
    LEGENDARY("Legendary", 0xFF9A3C, 4.5f, Cue.LEGENDARY),
    MYTHIC("Mythic", 0xC77DFF, 6.5f, Cue.MYTHIC);

    /** Each by its rarity's number. */
    static final List<Lustre> ALL = List.of(values());

    final String title;
    final int color;
    final float beamTiles;
    final Cue sound;

    Lustre(String title, int color, float beamTiles, Cue sound) {
        this.title = title;
        this.color = color;
        this.beamTiles = beamTiles;
        this.sound = sound;
    }

    static Lustre of(Container in, int row) {
        return ALL.get(in.rarity[row]);
    }

    boolean isPrize() {
        return compareTo(LEGENDARY) >= 0;
    }
}
