package dev.rowlock.sim.content;

import java.lang.reflect.RecordComponent;
import java.util.List;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.introspect.BeanPropertyDefinition;

/** Refuses the record components that Jackson would fill with something other than what the file says. */
final class ComponentTypes extends ValueDeserializerModifier {
    private static final long serialVersionUID = 1;

    @Override
    public List<BeanPropertyDefinition> updateProperties(
            DeserializationConfig config, BeanDescription.Supplier bean, List<BeanPropertyDefinition> properties) {
        if (bean.isRecordType()) {
            for (RecordComponent component : bean.getBeanClass().getRecordComponents()) {
                check(
                        component,
                        config.getTypeFactory()
                                .resolveMemberType(
                                        component.getGenericType(),
                                        bean.getType().getBindings()));
            }
        }
        return properties;
    }

    private static void check(RecordComponent component, JavaType type) {
        if (type.isArrayType()) {
            throw refusal(component, "be a List, since an array could be changed and takes no annotations");
        }
        if (type.isMapLikeType()
                && !type.getKeyType().hasRawClass(String.class)
                && !type.getKeyType().isEnumType()) {
            throw refusal(component, "have keys that are Strings or enums, since 1 and 01 would be one key");
        }
        if (type.getContentType() != null) {
            check(component, type.getContentType());
        } else if (type.hasRawClass(byte.class) || type.hasRawClass(Byte.class)) {
            throw refusal(component, "be an int, since 200 would be read as -56");
        } else if (isAnnotated(component) && !type.hasRawClass(int.class) && !type.hasRawClass(Integer.class)) {
            throw refusal(component, "be an int, since @FixedPoint and @Range apply to nothing else");
        }
    }

    private static boolean isAnnotated(RecordComponent component) {
        return component.isAnnotationPresent(FixedPoint.class) || component.isAnnotationPresent(Range.class);
    }

    private static IllegalArgumentException refusal(RecordComponent component, String remedy) {
        return new IllegalArgumentException(
                component.getDeclaringRecord().getSimpleName() + "." + component.getName() + " must " + remedy + ".");
    }
}
