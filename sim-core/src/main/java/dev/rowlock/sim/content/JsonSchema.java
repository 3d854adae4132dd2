package dev.rowlock.sim.content;

import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Describes, for editors, what {@link Binder} accepts for a type. Rules in constructors are beyond it. */
final class JsonSchema {
    /** The key with which a file names its schema, and a schema its dialect. */
    static final String KEY = "$schema";

    // The newest dialect that the common editors support in full.
    private static final String DIALECT = "http://json-schema.org/draft-07/schema#";

    private final ObjectNode definitions = Binder.MAPPER.createObjectNode();
    private final Map<List<Object>, String> names = new HashMap<>();

    private JsonSchema() {}

    static String of(String fileName, Class<?> type) {
        var schema = new JsonSchema();
        ObjectNode root = object().put(KEY, DIALECT)
                .put("title", fileName)
                .put("allowComments", true)
                .put("allowTrailingCommas", true);
        JavaType rootType = Binder.MAPPER.constructType(type);
        root.setAll(type.isRecord() ? schema.record(rootType, false) : schema.describe(rootType, null));
        root.withObjectProperty("properties").putObject(KEY).put("type", "string");
        root.set("definitions", schema.definitions);
        var printer = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return Binder.MAPPER.writer().with(printer).writeValueAsString(root) + "\n";
    }

    /** The component's annotations reach the numbers inside its lists, maps and optionals. */
    private ObjectNode describe(JavaType type, @Nullable RecordComponent component) {
        Class<?> raw = type.getRawClass();
        if (raw == int.class || raw == Integer.class) {
            return number(component);
        } else if (raw == boolean.class || raw == Boolean.class) {
            return typed("boolean");
        } else if (raw == String.class) {
            return typed("string");
        } else if (raw.isEnum()) {
            return oneOf(Binder.choices(raw));
        } else if (raw.isRecord()) {
            return reference(type, false);
        } else if (raw.isInterface() && raw.isSealed()) {
            return kinds(raw);
        } else if (type.isReferenceType()) {
            return describe(type.getContentType(), component);
        } else if (type.isMapLikeType()) {
            return map(type, component);
        } else if (type.isContainerType()) {
            return typed("array").set("items", describe(type.getContentType(), component));
        }
        return object();
    }

    private static ObjectNode number(@Nullable RecordComponent component) {
        IntDeserializer numbers = component == null
                ? IntDeserializer.WHOLE
                : IntDeserializer.of(component.getAnnotation(FixedPoint.class), component.getAnnotation(Range.class));
        return typed(numbers.fixedPoint ? "number" : "integer")
                .put("description", "From " + numbers.min.toPlainString() + " to " + numbers.max.toPlainString() + ".")
                .put("minimum", numbers.min)
                .put("maximum", numbers.max);
    }

    private ObjectNode map(JavaType type, @Nullable RecordComponent component) {
        ObjectNode map = typed("object").set("additionalProperties", describe(type.getContentType(), component));
        if (type.getKeyType().isEnumType()) {
            map.set("propertyNames", describe(type.getKeyType(), null));
        }
        return map;
    }

    // With if and then, an editor reports the fault in the kind that was chosen, not in every other.
    private ObjectNode kinds(Class<?> sealedType) {
        List<Class<?>> kinds = Conventions.kindsOf(sealedType);
        ObjectNode choice = typed("object");
        choice.putArray("required").add(Conventions.KIND_KEY);
        choice.putObject("properties")
                .set(
                        Conventions.KIND_KEY,
                        oneOf(kinds.stream().map(Conventions::kindOf).toList()));
        ArrayNode cases = choice.putArray("allOf");
        for (Class<?> kind : kinds) {
            ObjectNode one = cases.addObject();
            ObjectNode condition = one.putObject("if");
            condition.putArray("required").add(Conventions.KIND_KEY);
            condition.putObject("properties").putObject(Conventions.KIND_KEY).put("const", Conventions.kindOf(kind));
            one.set("then", reference(Binder.MAPPER.constructType(kind), true));
        }
        return choice;
    }

    /** A record is defined once and referred to, since it may contain itself. */
    private ObjectNode reference(JavaType type, boolean isAKind) {
        List<Object> key = List.of(type, isAKind);
        if (!names.containsKey(key)) {
            String simple = type.getRawClass().getSimpleName();
            String name = definitions.has(simple) ? simple + definitions.size() : simple;
            names.put(key, name);
            definitions.putObject(name).setAll(record(type, isAKind));
        }
        return object().put("$ref", "#/definitions/" + names.get(key));
    }

    private ObjectNode record(JavaType type, boolean isAKind) {
        ObjectNode record = typed("object").put("additionalProperties", false);
        ArrayNode required = record.putArray("required");
        ObjectNode properties = record.putObject("properties");
        if (isAKind) {
            properties.putObject(Conventions.KIND_KEY);
        }
        for (RecordComponent component : type.getRawClass().getRecordComponents()) {
            JavaType member =
                    Binder.MAPPER.getTypeFactory().resolveMemberType(component.getGenericType(), type.getBindings());
            properties.set(component.getName(), describe(member, component));
            if (!member.isReferenceType()) {
                required.add(component.getName());
            }
        }
        return record;
    }

    private static ObjectNode oneOf(List<String> choices) {
        ObjectNode node = object();
        choices.forEach(node.putArray("enum")::add);
        return node;
    }

    private static ObjectNode typed(String type) {
        return object().put("type", type);
    }

    private static ObjectNode object() {
        return Binder.MAPPER.createObjectNode();
    }
}
