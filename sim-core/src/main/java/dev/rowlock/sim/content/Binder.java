package dev.rowlock.sim.content;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.exc.InvalidDefinitionException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** Binds canonical JSON to records, with every one of Jackson's silent guesses turned off. */
final class Binder {
    static final JsonMapper MAPPER = JsonMapper.builder(Parsers.FACTORY)
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .withCoercionConfig(
                    String.class,
                    text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .enumNamingStrategy(EnumNamingStrategies.LOWER_CAMEL_CASE)
            .annotationIntrospector(new Conventions())
            .addModule(new SimpleModule("types").setDeserializerModifier(new ComponentTypes()))
            .addModule(new SimpleModule("values")
                    .setDeserializerModifier(new ReadOnlyCollections())
                    .addDeserializer(int.class, IntDeserializer.WHOLE)
                    .addDeserializer(Integer.class, IntDeserializer.WHOLE)
                    // The default would put hash order within reach of the rules.
                    .addAbstractTypeMapping(Set.class, LinkedHashSet.class))
            .build();

    private Binder() {}

    /** How each constant of an enum is written. */
    static List<String> choices(Class<?> enumType) {
        return Arrays.stream(enumType.getEnumConstants())
                .map(constant -> MAPPER.convertValue(constant, String.class))
                .toList();
    }

    static <T> T bind(String fileName, String canonicalJson, Class<T> type) {
        try {
            return MAPPER.readValue(canonicalJson, type);
        } catch (InvalidDefinitionException e) {
            throw new IllegalArgumentException(
                    type.getName() + " cannot be read from JSON: " + e.getOriginalMessage(), e);
        } catch (DatabindException e) {
            throw new BindingFault(fileName, MAPPER.readTree(canonicalJson), e).explain();
        }
    }
}
