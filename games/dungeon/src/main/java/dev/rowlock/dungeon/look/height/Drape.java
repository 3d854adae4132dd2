package dev.rowlock.dungeon.look.height;

import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.look.mode.Props;
import dev.rowlock.dungeon.look.mode.Stone;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.look.TileStyle.Texture;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Terrain;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.space.Relief;
import dev.rowlock.sim.space.TileMap;
import java.util.Arrays;

/** Lays the land's height over whatever flat terrain the mode has dressed. Each storey is paler than the one below. */
final class Drape {
    static final int EMBER = 0xFF6A22;
    static final int SPRING = 0x5CF2C8;

    private static final TileStyle LAVA = new TileStyle('~', 0x4A120C, 0, Texture.MOLTEN, 0xE8541A);
    private static final TileStyle PAD = new TileStyle('^', 0x1C3038, 0, Texture.RUNE, SPRING);

    /** By the number of whole storeys below. */
    private static final int[] TONES = {0x454C60, 0x535E78, 0x64728C, 0x7886A0};

    private static final TileStyle[] TERRACES = styles('_', Texture.SLABS);
    private static final TileStyle[] RAMPS = styles('/', Texture.BRICKS);
    private static final TileStyle[] DECKS = styles('=', Texture.GRATE);

    private static final int VENT_SPACING = 3;

    private static final Model COIL = new ModelBuilder()
            .around(
                    3,
                    Part.of(Outline.of(0.2, 0, 0.42, 0.16, 0.42, -0.16), 0.02, 0.12)
                            .glowing(1)
                            .spinning(0.6))
            .add(Part.of(Outline.polygon(4, 0.16), 0.3, 0.62)
                    .tapered(0)
                    .glowing(0.9)
                    .spinning(0.3))
            .build('^');

    private static final Model VENT = new ModelBuilder()
            .add(Part.of(Outline.polygon(5, 0.26), 0, 0.12).tapered(0.5).colored(0x2A1410))
            .add(Part.of(Outline.polygon(5, 0.11), 0.12, 0.15).glowing(1))
            .build('~');

    private final Relief relief;
    private final Terrain terrain;
    private final Props coils;
    private final Props vents;
    private int drapedRevision = -1;
    private long drapedDigest;

    Drape(Land land, Scene scene) {
        relief = land.relief;
        terrain = scene.terrain();
        coils = new Props(scene, COIL, 2.5f, 0.4f);
        vents = new Props(scene, VENT, 4.5f, 0.3f);
    }

    void draw() {
        if (terrain.revision() != drapedRevision || relief.digest() != drapedDigest) {
            coils.clear();
            vents.clear();
            for (int y = 0; y < terrain.height() && !relief.isFlat(); y++) {
                for (int x = 0; x < terrain.width(); x++) {
                    drape(x, y);
                }
            }
            drapedRevision = terrain.revision();
            drapedDigest = relief.digest();
        }
        coils.draw();
        vents.draw();
    }

    private void drape(int x, int y) {
        if (terrain.isWall(x, y)) {
            terrain.setElevation(x, y, Units.tiles(highestInFront(x, y)));
            return;
        }
        drapeGround(x, y);
        for (int storey = 0; storey < Terrain.STOREYS; storey++) {
            int top = middle(x, y, Relief.GROUND + 1 + storey);
            if (top != Relief.SKY) {
                terrain.setPlatform(x, y, storey, at(DECKS, top), Units.tiles(top));
            }
        }
    }

    private void drapeGround(int x, int y) {
        int level = middle(x, y, Relief.GROUND);
        int corner = relief.ground(Fixed.of(x), Fixed.of(y));
        int riseX = relief.elevation(x, y, Relief.GROUND, Fixed.of(x + 1), Fixed.of(y)) - corner;
        int riseY = relief.elevation(x, y, Relief.GROUND, Fixed.of(x), Fixed.of(y + 1)) - corner;
        terrain.setRamp(x, y, Units.tiles(level), Units.tiles(riseX), Units.tiles(riseY));
        int material = relief.material(x, y, Relief.GROUND);
        if (material == Land.LAVA) {
            terrain.set(x, y, LAVA);
            if ((x + 2 * y) % VENT_SPACING == 0
                    && Stone.roll(x, y) < 35
                    && middle(x, y, Relief.GROUND + 1) == Relief.SKY) {
                vents.place(TileMap.centreOf(x), TileMap.centreOf(y), EMBER);
            }
        } else if (material == Land.PAD) {
            terrain.set(x, y, PAD);
            coils.place(TileMap.centreOf(x), TileMap.centreOf(y), SPRING);
        } else if (level > 0) {
            terrain.set(x, y, at((riseX | riseY) == 0 ? TERRACES : RAMPS, level));
        }
    }

    /** A wall rises with the ground that is beside it or nearer to the camera, and so never hides that. */
    private int highestInFront(int x, int y) {
        int highest = 0;
        for (int beside = x - 1; beside <= x + 1; beside++) {
            highest =
                    Math.max(highest, Math.max(middle(beside, y, Relief.GROUND), middle(beside, y + 1, Relief.GROUND)));
        }
        return highest;
    }

    private int middle(int x, int y, int layer) {
        return relief.elevation(x, y, layer, TileMap.centreOf(x), TileMap.centreOf(y));
    }

    private static TileStyle at(TileStyle[] styles, int level) {
        return styles[Fixed.clamp(level / Land.STOREY, 0, styles.length - 1)];
    }

    private static TileStyle[] styles(char glyph, Texture texture) {
        return Arrays.stream(TONES)
                .mapToObj(tone -> new TileStyle(glyph, tone, 0, texture, Colors.mix(tone, 0, 0.45f)))
                .toArray(TileStyle[]::new);
    }
}
