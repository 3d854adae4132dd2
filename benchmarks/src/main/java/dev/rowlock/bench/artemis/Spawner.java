package dev.rowlock.bench.artemis;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.rowlock.bench.artemis.Components.Flight;
import dev.rowlock.bench.artemis.Components.Friendly;
import dev.rowlock.bench.artemis.Components.Health;
import dev.rowlock.bench.artemis.Components.Position;
import dev.rowlock.bench.plain.Arena;
import dev.rowlock.bench.plain.Vector;

/** Makes and replaces entities, and holds the mappers that the systems share. */
final class Spawner {
    final ComponentMapper<Position> positions;
    final ComponentMapper<Flight> flights;
    final ComponentMapper<Health> healths;

    private final World world;
    private final Arena arena;
    private final Respawn respawn;
    private final Archetype enemy;
    private final Archetype shot;
    private final Archetype bullet;

    Spawner(World world, Arena arena, Respawn respawn) {
        this.world = world;
        this.arena = arena;
        this.respawn = respawn;
        positions = world.getMapper(Position.class);
        flights = world.getMapper(Flight.class);
        healths = world.getMapper(Health.class);
        enemy = new ArchetypeBuilder().add(Position.class).add(Health.class).build(world);
        bullet = new ArchetypeBuilder().add(Position.class).add(Flight.class).build(world);
        shot = new ArchetypeBuilder(bullet).add(Friendly.class).build(world);
    }

    /** Makes one kind after another, so that each system walks memory in order. */
    void populate() {
        for (int i = 0; i < arena.size.enemies(); i++) {
            int entity = world.create(enemy);
            Position position = startEnemy(entity);
            healths.get(entity).left = arena.size.firstHealth(i);
            arena.grid.add(i, position.x, position.y);
        }
        for (int i = 0; i < arena.size.bulletsPerSide(); i++) {
            startBullet(world.create(shot), true);
        }
        for (int i = 0; i < arena.size.bulletsPerSide(); i++) {
            startBullet(world.create(bullet), false);
        }
    }

    void replaceEnemy(int entity) {
        startEnemy(renew(entity, enemy));
    }

    void replaceBullet(int entity, boolean isShot) {
        startBullet(renew(entity, isShot ? shot : bullet), isShot);
    }

    private int renew(int entity, Archetype archetype) {
        if (respawn == Respawn.IN_PLACE) {
            return entity;
        }
        world.delete(entity);
        return world.create(archetype);
    }

    private Position startEnemy(int entity) {
        healths.get(entity).left = arena.size.enemyHealth();
        return place(entity, arena.enemyStart());
    }

    private void startBullet(int entity, boolean isShot) {
        place(entity, arena.bulletStart(isShot));
        Vector velocity = arena.bulletVelocity();
        Flight flight = flights.get(entity);
        flight.vx = velocity.x;
        flight.vy = velocity.y;
        flight.ticksLeft = arena.bulletLifeTicks();
    }

    private Position place(int entity, Vector start) {
        Position position = positions.get(entity);
        position.x = start.x;
        position.y = start.y;
        return position;
    }
}
