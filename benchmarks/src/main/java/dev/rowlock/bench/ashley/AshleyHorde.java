package dev.rowlock.bench.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.rowlock.bench.plain.Algorithms;
import dev.rowlock.bench.plain.Arena;
import dev.rowlock.bench.plain.CrowdGrid;
import dev.rowlock.bench.plain.Vector;
import dev.rowlock.bench.workload.Horde;
import dev.rowlock.bench.workload.Size;
import dev.rowlock.sim.helper.Helper;

/** An Ashley engine whose entities respawn in place, and whose systems loop over their families by index. */
public final class AshleyHorde implements Horde {
    private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
    private static final ComponentMapper<Flight> FLIGHTS = ComponentMapper.getFor(Flight.class);
    private static final ComponentMapper<Health> HEALTHS = ComponentMapper.getFor(Health.class);

    private final Engine engine = new Engine();
    private final Arena arena;
    private final ImmutableArray<Entity> enemies =
            engine.getEntitiesFor(Family.all(Health.class).get());
    private final ImmutableArray<Entity> shots =
            engine.getEntitiesFor(Family.all(Friendly.class).get());
    private final ImmutableArray<Entity> bullets = engine.getEntitiesFor(
            Family.all(Flight.class).exclude(Friendly.class).get());

    /** Stands at tick 0. */
    public AshleyHorde(Size size) {
        arena = new Arena(size, Algorithms.PLAIN, Helper.NONE);
        for (int i = 0; i < size.enemies(); i++) {
            var health = new Health();
            startEnemy(add(health));
            health.left = size.firstHealth(i);
        }
        index();
        var friendly = new Friendly();
        for (int i = 0; i < size.bulletsPerSide(); i++) {
            startBullet(add(new Flight()).add(friendly), true);
        }
        for (int i = 0; i < size.bulletsPerSide(); i++) {
            startBullet(add(new Flight()), false);
        }
        // An engine keeps one system of each class.
        engine.addSystem(new Step(arena::beginTick) {});
        engine.addSystem(new Step(this::index) {});
        engine.addSystem(new Step(this::flyShots) {});
        engine.addSystem(new Step(this::flyBullets) {});
        engine.addSystem(new Step(this::chase) {});
    }

    @Override
    public void tick() {
        engine.update(1);
    }

    @Override
    public Tally tally() {
        return arena.tally();
    }

    private Entity add(Component component) {
        Entity entity = new Entity().add(new Position()).add(component);
        engine.addEntity(entity);
        return entity;
    }

    private void index() {
        for (int i = 0; i < enemies.size(); i++) {
            Position position = POSITIONS.get(enemies.get(i));
            arena.grid.add(i, position.x, position.y);
        }
        arena.grid.build();
    }

    private void flyShots() {
        for (int i = 0; i < shots.size(); i++) {
            Entity shot = shots.get(i);
            Flight flight = FLIGHTS.get(shot);
            Position position = POSITIONS.get(shot).move(flight);
            if (arena.isWall(position.x, position.y) || strikesEnemy(position) || --flight.ticksLeft == 0) {
                startBullet(shot, true);
            }
        }
    }

    private void flyBullets() {
        for (int i = 0; i < bullets.size(); i++) {
            Entity bullet = bullets.get(i);
            Flight flight = FLIGHTS.get(bullet);
            Position position = POSITIONS.get(bullet).move(flight);
            if (arena.isWall(position.x, position.y) || strikesPlayer(position) || --flight.ticksLeft == 0) {
                startBullet(bullet, false);
            }
        }
    }

    private boolean strikesEnemy(Position position) {
        int enemy = arena.grid.hitAt(position.x, position.y);
        if (enemy == CrowdGrid.NOBODY) {
            return false;
        }
        HEALTHS.get(enemies.get(enemy)).left--;
        arena.enemyHits++;
        return true;
    }

    private boolean strikesPlayer(Position position) {
        if (!arena.touchesPlayer(position.x, position.y)) {
            return false;
        }
        arena.playerHits++;
        return true;
    }

    private void chase() {
        for (int i = 0; i < enemies.size(); i++) {
            Entity enemy = enemies.get(i);
            if (HEALTHS.get(enemy).left <= 0) {
                arena.deaths++;
                startEnemy(enemy);
            } else {
                Position position = POSITIONS.get(enemy);
                position.set(arena.chase(i, position.x, position.y));
            }
        }
    }

    private void startEnemy(Entity enemy) {
        HEALTHS.get(enemy).left = arena.size.enemyHealth();
        POSITIONS.get(enemy).set(arena.enemyStart());
    }

    private void startBullet(Entity bullet, boolean isShot) {
        POSITIONS.get(bullet).set(arena.bulletStart(isShot));
        Vector velocity = arena.bulletVelocity();
        Flight flight = FLIGHTS.get(bullet);
        flight.vx = velocity.x;
        flight.vy = velocity.y;
        flight.ticksLeft = arena.bulletLifeTicks();
    }

    private abstract static class Step extends EntitySystem {
        private final Runnable body;

        Step(Runnable body) {
            this.body = body;
        }

        @Override
        public void update(float deltaTime) {
            body.run();
        }
    }

    private static final class Position implements Component {
        float x;
        float y;

        void set(Vector point) {
            x = point.x;
            y = point.y;
        }

        Position move(Flight flight) {
            x += flight.vx;
            y += flight.vy;
            return this;
        }
    }

    private static final class Flight implements Component {
        float vx;
        float vy;
        int ticksLeft;
    }

    private static final class Health implements Component {
        int left;
    }

    private static final class Friendly implements Component {}
}
