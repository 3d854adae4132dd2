package dev.rowlock.bench.artemis;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import com.artemis.Aspect;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.rowlock.bench.artemis.Components.Flight;
import dev.rowlock.bench.artemis.Components.Health;
import dev.rowlock.bench.artemis.Components.Position;
import dev.rowlock.bench.plain.Algorithms;
import dev.rowlock.bench.plain.Arena;
import dev.rowlock.bench.workload.Rewindable;
import dev.rowlock.bench.workload.Size;
import dev.rowlock.sim.helper.Helper;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.zip.CRC32C;

/**
 * An Artemis world, with a snapshot copied field by field into one array, and hashed by the processor's CRC. The copy
 * holds no entity ids, so only a world that respawns in place can be restored.
 */
public final class ArtemisHorde implements Rewindable {
    private static final int ENEMY_INTS = 3;
    private static final int BULLET_INTS = 5;
    private static final int CHUNK_BYTES = 16 * 1024;

    final Arena arena;
    final Spawner spawner;
    final EntitySubscription enemies;
    final EntitySubscription bullets;

    private final World world;
    private final int[] snapshot;
    private final ByteBuffer savedArena = ByteBuffer.allocate(Arena.SAVED_BYTES);
    private final ByteBuffer chunk = ByteBuffer.allocateDirect(CHUNK_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final IntBuffer intChunk = chunk.asIntBuffer();
    private final CRC32C crc = new CRC32C();

    /** The peer to beat, at tick 0. */
    public ArtemisHorde(Size size) {
        this(size, Respawn.IN_PLACE, Algorithms.PLAIN, Helper.NONE);
    }

    /** Stands at tick 0. */
    @SuppressWarnings("unchecked") // Aspects take arrays of classes.
    public ArtemisHorde(Size size, Respawn respawn, Algorithms algorithms, Helper helper) {
        arena = new Arena(size, algorithms, helper);
        world = new World(new Systems(arena, respawn).configuration());
        enemies = world.getAspectSubscriptionManager().get(Aspect.all(Position.class, Health.class));
        bullets = world.getAspectSubscriptionManager().get(Aspect.all(Position.class, Flight.class));
        spawner = new Spawner(world, arena, respawn);
        spawner.populate();
        snapshot = new int[size.enemies() * ENEMY_INTS + 2 * size.bulletsPerSide() * BULLET_INTS];
    }

    @Override
    public void tick() {
        world.process();
    }

    @Override
    public long frame() {
        tick();
        save();
        crc.reset();
        crc.update(savedArena.flip());
        for (int done = 0; done < snapshot.length; done += intChunk.capacity()) {
            int length = Math.min(snapshot.length - done, intChunk.capacity());
            intChunk.put(0, snapshot, done, length);
            crc.update(chunk.limit(length * Integer.BYTES).rewind());
        }
        return crc.getValue();
    }

    @Override
    public void save() {
        saveBullets(snapshot, saveEnemies(snapshot));
        arena.save(savedArena.clear());
    }

    @Override
    public void restore() {
        restoreBullets(snapshot, restoreEnemies(snapshot));
        arena.restore(savedArena.clear());
    }

    @Override
    public Tally tally() {
        return arena.tally();
    }

    private int saveEnemies(int[] out) {
        IntBag entities = enemies.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            int at = i * ENEMY_INTS;
            Position position = spawner.positions.get(ids[i]);
            out[at] = floatToRawIntBits(position.x);
            out[at + 1] = floatToRawIntBits(position.y);
            out[at + 2] = spawner.healths.get(ids[i]).left;
        }
        return entities.size() * ENEMY_INTS;
    }

    private void saveBullets(int[] out, int start) {
        IntBag entities = bullets.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            int at = start + i * BULLET_INTS;
            Position position = spawner.positions.get(ids[i]);
            Flight flight = spawner.flights.get(ids[i]);
            out[at] = floatToRawIntBits(position.x);
            out[at + 1] = floatToRawIntBits(position.y);
            out[at + 2] = floatToRawIntBits(flight.vx);
            out[at + 3] = floatToRawIntBits(flight.vy);
            out[at + 4] = flight.ticksLeft;
        }
    }

    private int restoreEnemies(int[] in) {
        IntBag entities = enemies.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            int at = i * ENEMY_INTS;
            Position position = spawner.positions.get(ids[i]);
            position.x = intBitsToFloat(in[at]);
            position.y = intBitsToFloat(in[at + 1]);
            spawner.healths.get(ids[i]).left = in[at + 2];
        }
        return entities.size() * ENEMY_INTS;
    }

    private void restoreBullets(int[] in, int start) {
        IntBag entities = bullets.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            int at = start + i * BULLET_INTS;
            Position position = spawner.positions.get(ids[i]);
            Flight flight = spawner.flights.get(ids[i]);
            position.x = intBitsToFloat(in[at]);
            position.y = intBitsToFloat(in[at + 1]);
            flight.vx = intBitsToFloat(in[at + 2]);
            flight.vy = intBitsToFloat(in[at + 3]);
            flight.ticksLeft = in[at + 4];
        }
    }
}
