package dev.rowlock.sim.content;

import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException.Reference;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.exc.InvalidFormatException;
import tools.jackson.databind.exc.InvalidTypeIdException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Retells a failure of Jackson's binding in the terms of the file, for an author who may not know Java. */
record BindingFault(String fileName, JsonNode document, DatabindException failure) {
    ContentException explain() {
        List<Reference> path = failure.getPath();
        if (failure.getCause() instanceof IllegalArgumentException brokenRule) {
            return new ContentException(fileName, place(path), String.valueOf(brokenRule.getMessage()));
        }
        if (failure instanceof InvalidTypeIdException invalid) {
            Class<?> type = invalid.getBaseType().getRawClass();
            return invalid.getTypeId() == null
                    ? new ContentException(fileName, place(path), "it must be " + shapeOf(type))
                    : ContentException.unknownName(fileName, place(path), "kind", invalid.getTypeId(), kinds(type));
        }
        if (failure instanceof UnrecognizedPropertyException || nodeAt(path).isMissingNode()) {
            return wrongKey(path.subList(0, path.size() - 1), path.get(path.size() - 1));
        }
        if (failure instanceof InvalidFormatException invalid
                && invalid.getTargetType().isEnum()) {
            String name = String.valueOf(invalid.getValue());
            return ContentException.unknownName(
                    fileName, place(path), "choice", name, Binder.choices(invalid.getTargetType()));
        }
        if (failure instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return new ContentException(fileName, place(path), "it must be " + shapeOf(mismatch.getTargetType()));
        }
        return new ContentException(fileName, place(path), failure.getOriginalMessage());
    }

    /** Jackson reports a misspelt key as a missing one, so look for the misspelling first. */
    private ContentException wrongKey(List<Reference> owner, Reference key) {
        Class<?> type =
                key.from() instanceof Class<?> named ? named : key.from().getClass();
        if (!type.isRecord()) {
            throw new IllegalArgumentException(type.getName() + " must be a record to be read from JSON.", failure);
        }
        List<String> validKeys = Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        for (String written : nodeAt(owner).propertyNames()) {
            if (!validKeys.contains(written) && !(written.equals(Conventions.KIND_KEY) && isAKind(type))) {
                return ContentException.unknownName(fileName, place(owner), "key", written, validKeys);
            }
        }
        return new ContentException(fileName, place(owner), "the key \"" + key.getPropertyName() + "\" is missing");
    }

    private static boolean isAKind(Class<?> type) {
        return Arrays.stream(type.getInterfaces()).anyMatch(Class::isSealed);
    }

    private JsonNode nodeAt(List<Reference> path) {
        JsonNode node = document;
        for (Reference step : path) {
            node = step.getPropertyName() == null ? node.path(step.getIndex()) : node.path(step.getPropertyName());
        }
        return node;
    }

    private static String place(List<Reference> path) {
        var place = new StringBuilder();
        for (Reference step : path) {
            if (step.getPropertyName() == null) {
                place.append('[').append(step.getIndex()).append(']');
            } else {
                place.append(place.isEmpty() ? "" : ".").append(step.getPropertyName());
            }
        }
        return place.toString();
    }

    private static List<String> kinds(Class<?> sealedType) {
        return Conventions.kindsOf(sealedType).stream().map(Conventions::kindOf).toList();
    }

    private static String oneOf(List<String> names) {
        return "one of \"" + String.join("\", \"", names) + "\"";
    }

    private static String shapeOf(Class<?> type) {
        if (type.isEnum()) {
            return oneOf(Binder.choices(type));
        }
        if (type.isInterface() && type.isSealed()) {
            return "an object whose \"kind\" is " + oneOf(kinds(type));
        }
        if (type.isRecord() || Map.class.isAssignableFrom(type)) {
            return "an object in { }";
        }
        if (Collection.class.isAssignableFrom(type)) {
            return "a list in [ ]";
        }
        if (type == boolean.class || type == Boolean.class) {
            return "true or false";
        }
        return type == String.class ? "text in quotes" : "a number that fits a " + type.getSimpleName();
    }
}
