package dev.rowlock.sim.content;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedClass;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;

/** Tells Jackson from plain Java types what it would otherwise need its own annotations in every game for. */
final class Conventions extends JacksonAnnotationIntrospector {
    /** The key that says which record of a sealed interface an object is. */
    static final String KIND_KEY = "kind";

    private static final long serialVersionUID = 1;
    private static final JsonTypeInfo.Value CHOSEN_BY_KIND = JsonTypeInfo.Value.construct(
            JsonTypeInfo.Id.NAME, JsonTypeInfo.As.PROPERTY, KIND_KEY, null, false, true, null);

    /** What {@link #KIND_KEY} holds for a record: its name, starting in lower case. */
    static String kindOf(Class<?> type) {
        String name = type.getSimpleName();
        return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }

    /** The records of a sealed interface, with those of any sealed interface within it. */
    static List<Class<?>> kindsOf(Class<?> sealedType) {
        return Arrays.stream(sealedType.getPermittedSubclasses())
                .flatMap(type -> type.isSealed() ? kindsOf(type).stream() : Stream.of(type))
                .distinct()
                .toList();
    }

    @Override
    public Boolean hasRequiredMarker(MapperConfig<?> config, AnnotatedMember member) {
        return member.getRawType() != Optional.class;
    }

    @Override
    public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(MapperConfig<?> config, Annotated annotated) {
        boolean sealedInterface = annotated instanceof AnnotatedClass
                && annotated.getRawType().isInterface()
                && annotated.getRawType().isSealed();
        return sealedInterface ? CHOSEN_BY_KIND : null;
    }

    @Override
    public String findTypeName(MapperConfig<?> config, AnnotatedClass type) {
        return kindOf(type.getRawType());
    }
}
