package dev.rowlock.bench.artemis;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.WorldConfiguration;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.IntBag;
import dev.rowlock.bench.artemis.Components.Flight;
import dev.rowlock.bench.artemis.Components.Friendly;
import dev.rowlock.bench.artemis.Components.Health;
import dev.rowlock.bench.artemis.Components.Position;
import dev.rowlock.bench.plain.Arena;
import dev.rowlock.bench.plain.CrowdGrid;
import dev.rowlock.bench.plain.Vector;

/** Each system loops over its own ids, as Artemis's weaver would make it, so no entity costs a virtual call. */
final class Systems {
    private final Arena arena;
    private final Respawn respawn;
    private final Index index = new Index();

    Systems(Arena arena, Respawn respawn) {
        this.arena = arena;
        this.respawn = respawn;
    }

    WorldConfiguration configuration() {
        return new WorldConfiguration()
                .expectedEntityCount(2 * (arena.size.enemies() + 2 * arena.size.bulletsPerSide()))
                .setSystem(new Players())
                .setSystem(index)
                .setSystem(new Shots())
                .setSystem(new Bullets())
                .setSystem(new Chase());
    }

    private final class Players extends BaseSystem {
        @Override
        protected void processSystem() {
            arena.beginTick();
        }
    }

    @SuppressWarnings("NullAway.Init") // Artemis calls initialize before anything else.
    private abstract class Pass extends BaseEntitySystem {
        @SkipWire
        Spawner spawner;

        Pass(Aspect.Builder aspect) {
            super(aspect);
        }

        @Override
        protected final void initialize() {
            spawner = new Spawner(world, arena, respawn);
        }
    }

    @SuppressWarnings("unchecked") // Aspects take arrays of classes.
    private final class Index extends Pass {
        Index() {
            super(Aspect.all(Position.class, Health.class));
        }

        @Override
        protected void processSystem() {
            ComponentMapper<Position> positions = spawner.positions;
            IntBag entities = getEntityIds();
            int[] ids = entities.getData();
            for (int i = 0, size = entities.size(); i < size; i++) {
                Position position = positions.get(ids[i]);
                arena.grid.add(i, position.x, position.y);
            }
            arena.grid.build();
        }
    }

    @SuppressWarnings("unchecked")
    private final class Shots extends Pass {
        Shots() {
            super(Aspect.all(Position.class, Flight.class, Friendly.class));
        }

        @Override
        protected void processSystem() {
            ComponentMapper<Position> positions = spawner.positions;
            ComponentMapper<Flight> flights = spawner.flights;
            int[] enemies = index.getEntityIds().getData();
            IntBag entities = getEntityIds();
            int[] ids = entities.getData();
            for (int i = 0, size = entities.size(); i < size; i++) {
                Position position = positions.get(ids[i]);
                Flight flight = flights.get(ids[i]);
                position.x += flight.vx;
                position.y += flight.vy;
                if (arena.isWall(position.x, position.y) || strikes(position, enemies) || --flight.ticksLeft == 0) {
                    spawner.replaceBullet(ids[i], true);
                }
            }
        }

        private boolean strikes(Position position, int[] enemies) {
            int enemy = arena.grid.hitAt(position.x, position.y);
            if (enemy == CrowdGrid.NOBODY) {
                return false;
            }
            spawner.healths.get(enemies[enemy]).left--;
            arena.enemyHits++;
            return true;
        }
    }

    @SuppressWarnings("unchecked")
    private final class Bullets extends Pass {
        Bullets() {
            super(Aspect.all(Position.class, Flight.class).exclude(Friendly.class));
        }

        @Override
        protected void processSystem() {
            ComponentMapper<Position> positions = spawner.positions;
            ComponentMapper<Flight> flights = spawner.flights;
            IntBag entities = getEntityIds();
            int[] ids = entities.getData();
            for (int i = 0, size = entities.size(); i < size; i++) {
                Position position = positions.get(ids[i]);
                Flight flight = flights.get(ids[i]);
                position.x += flight.vx;
                position.y += flight.vy;
                if (arena.isWall(position.x, position.y) || strikes(position) || --flight.ticksLeft == 0) {
                    spawner.replaceBullet(ids[i], false);
                }
            }
        }

        private boolean strikes(Position position) {
            if (!arena.touchesPlayer(position.x, position.y)) {
                return false;
            }
            arena.playerHits++;
            return true;
        }
    }

    @SuppressWarnings("unchecked")
    private final class Chase extends Pass {
        Chase() {
            super(Aspect.all(Position.class, Health.class));
        }

        @Override
        protected void processSystem() {
            ComponentMapper<Position> positions = spawner.positions;
            arena.grid.finishPushes();
            ComponentMapper<Health> healths = spawner.healths;
            IntBag entities = getEntityIds();
            int[] ids = entities.getData();
            for (int i = 0, size = entities.size(); i < size; i++) {
                if (healths.get(ids[i]).left <= 0) {
                    arena.deaths++;
                    spawner.replaceEnemy(ids[i]);
                } else {
                    Position position = positions.get(ids[i]);
                    Vector next = arena.chase(i, position.x, position.y);
                    position.x = next.x;
                    position.y = next.y;
                }
            }
        }
    }
}
