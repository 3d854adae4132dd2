package dev.rowlock.sim.content;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.deser.std.DelegatingDeserializer;
import tools.jackson.databind.type.CollectionType;
import tools.jackson.databind.type.MapType;

/** Makes every bound list, set and map refuse changes, since simulations share them. */
final class ReadOnlyCollections extends ValueDeserializerModifier {
    private static final long serialVersionUID = 1;

    @Override
    public ValueDeserializer<?> modifyCollectionDeserializer(
            DeserializationConfig config,
            CollectionType type,
            BeanDescription.Supplier bean,
            ValueDeserializer<?> plain) {
        return new Guard(plain);
    }

    @Override
    public ValueDeserializer<?> modifyMapDeserializer(
            DeserializationConfig config, MapType type, BeanDescription.Supplier bean, ValueDeserializer<?> plain) {
        return new Guard(plain);
    }

    private static final class Guard extends DelegatingDeserializer {
        Guard(ValueDeserializer<?> plain) {
            super(plain);
        }

        @Override
        protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> plain) {
            return new Guard(plain);
        }

        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) {
            Object bound = super.deserialize(parser, context);
            if (bound instanceof SortedMap<?, ?> map) {
                return Collections.unmodifiableSortedMap(map);
            }
            if (bound instanceof Map<?, ?> map) {
                return Collections.unmodifiableMap(map);
            }
            if (bound instanceof SortedSet<?> set) {
                return Collections.unmodifiableSortedSet(set);
            }
            if (bound instanceof Set<?> set) {
                return Collections.unmodifiableSet(set);
            }
            return bound instanceof List<?> list ? List.copyOf(list) : bound;
        }
    }
}
