package dev.rowlock.sim.content;

import dev.rowlock.sim.math.Fixed;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Reads every {@code int} of the content, as its {@link FixedPoint} and {@link Range} annotations say. */
final class IntDeserializer extends ValueDeserializer<Integer> {
    static final IntDeserializer WHOLE =
            new IntDeserializer(false, BigDecimal.valueOf(Integer.MIN_VALUE), BigDecimal.valueOf(Integer.MAX_VALUE));
    private static final IntDeserializer FIXED_POINT =
            new IntDeserializer(true, new BigDecimal("-32768"), new BigDecimal("32767.99998"));

    final boolean fixedPoint;
    final BigDecimal min;
    final BigDecimal max;

    private IntDeserializer(boolean fixedPoint, BigDecimal min, BigDecimal max) {
        this.fixedPoint = fixedPoint;
        this.min = min;
        this.max = max;
    }

    @Override
    public ValueDeserializer<?> createContextual(DeserializationContext context, @Nullable BeanProperty property) {
        return property == null
                ? this
                : of(property.getAnnotation(FixedPoint.class), property.getAnnotation(Range.class));
    }

    static IntDeserializer of(@Nullable FixedPoint fixedPoint, @Nullable Range range) {
        IntDeserializer widest = fixedPoint == null ? WHOLE : FIXED_POINT;
        if (range == null) {
            return widest;
        }
        BigDecimal least = new BigDecimal(range.min()).max(widest.min);
        BigDecimal greatest = new BigDecimal(range.max()).min(widest.max);
        return new IntDeserializer(widest.fixedPoint, least, greatest);
    }

    @Override
    public Integer deserialize(JsonParser parser, DeserializationContext context) {
        if (!parser.currentToken().isNumeric()) {
            throw refusal(parser.hasToken(JsonToken.VALUE_STRING) ? ", without quotes" : "");
        }
        BigDecimal number = parser.getDecimalValue();
        if (number.compareTo(min) < 0 || number.compareTo(max) > 0 || (!fixedPoint && number.scale() > 0)) {
            throw refusal(", not " + number.toPlainString());
        }
        return fixedPoint ? Fixed.of(number) : number.intValueExact();
    }

    private IllegalArgumentException refusal(String found) {
        String kind = fixedPoint ? "a number" : "a whole number";
        return new IllegalArgumentException(
                "it must be " + kind + " from " + min.toPlainString() + " to " + max.toPlainString() + found);
    }
}
