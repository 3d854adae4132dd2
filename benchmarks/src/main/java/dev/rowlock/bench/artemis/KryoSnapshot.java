package dev.rowlock.bench.artemis;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.utils.IntBag;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.rowlock.bench.artemis.Components.Flight;
import dev.rowlock.bench.artemis.Components.Health;
import dev.rowlock.bench.artemis.Components.Position;
import java.util.function.BiConsumer;

/** Saves an Artemis world's components with Kryo: classes registered, references off and buffers reused. */
public final class KryoSnapshot {
    private final ArtemisHorde horde;
    private final Kryo kryo = new Kryo();
    private final Output output = new Output(1 << 16, -1);
    private final Input input = new Input();

    /** Holds nothing until the first {@link #save}. */
    public KryoSnapshot(ArtemisHorde horde) {
        this.horde = horde;
        kryo.register(Position.class);
        kryo.register(Flight.class);
        kryo.register(Health.class);
    }

    /** Overwrites the snapshot with the world's components. */
    public void save() {
        output.reset();
        write(horde.enemies, horde.spawner.positions, Position.class);
        write(horde.enemies, horde.spawner.healths, Health.class);
        write(horde.bullets, horde.spawner.positions, Position.class);
        write(horde.bullets, horde.spawner.flights, Flight.class);
    }

    /** A copy of the snapshot. */
    public byte[] bytes() {
        return output.toBytes();
    }

    /** Puts the saved values back into the same entities. */
    public void restore() {
        input.setBuffer(output.getBuffer(), 0, output.position());
        read(horde.enemies, horde.spawner.positions, Position.class, Position::set);
        read(horde.enemies, horde.spawner.healths, Health.class, Health::set);
        read(horde.bullets, horde.spawner.positions, Position.class, Position::set);
        read(horde.bullets, horde.spawner.flights, Flight.class, Flight::set);
    }

    private <T extends Component> void write(EntitySubscription entities, ComponentMapper<T> mapper, Class<T> type) {
        Serializer<?> serializer = kryo.getSerializer(type);
        IntBag ids = entities.getEntities();
        for (int i = 0; i < ids.size(); i++) {
            kryo.writeObject(output, mapper.get(ids.get(i)), serializer);
        }
    }

    private <T extends Component> void read(
            EntitySubscription entities, ComponentMapper<T> mapper, Class<T> type, BiConsumer<T, T> set) {
        Serializer<?> serializer = kryo.getSerializer(type);
        IntBag ids = entities.getEntities();
        for (int i = 0; i < ids.size(); i++) {
            set.accept(mapper.get(ids.get(i)), kryo.readObject(input, type, serializer));
        }
    }
}
