package dev.rowlock.golden.lint;

import dev.rowlock.golden.lint.Origin.Kind;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;

/** How the JDK's methods treat their arguments. Each pattern matches the start of a {@link Call#signature}. */
final class Jdk {
    static final String HASH_COLLECTIONS =
            "java/util/(HashMap|HashSet|Hashtable|IdentityHashMap|WeakHashMap|concurrent/ConcurrentHashMap)\\.";

    private static final Pattern MAKES_HASH_ORDER = Pattern.compile(HASH_COLLECTIONS + "(<init>|new)"
            + "|java/util/(Set|Map)\\.(of|copyOf)"
            + "|java/util/stream/Collectors\\.(to(Unmodifiable|Concurrent)?(Set|Map)|groupingBy)(?!.*Supplier)");
    private static final Pattern IGNORES_RECEIVERS_ORDER = Pattern.compile(".*\\.(<init>|get|contains|size|isEmpty"
            + "|add|put|compute|merge|remove\\(|clear|equals|keySet|values|hasNext|next|setValue)");
    private static final Pattern IGNORES_ARGUMENTS_ORDER = Pattern.compile("java/util/(Tree|Enum)(Set|Map)\\."
            + "|java/util/Collections\\.unmodifiable|.*\\.(collect|containsAll|removeAll|retainAll)\\(");
    private static final Pattern CHANGES_FIRST = Pattern.compile(
            "java/util/(Arrays|Collections)\\.(fill|sort|setAll|shuffle|swap|reverse\\(|rotate|addAll|copy\\(|replaceAll)"
                    + "|java/util/(?!Arrays|Collections|Objects|regex|stream|function)[^.]*\\.(add|put|set|remove|clear"
                    + "|push|pop|poll|offer|sort|replace|retain|compute|merge|flip|and|x?or\\(|getAnd|compareAnd"
                    + "|(in|de)crement|update|accumulate)"
                    + "|java/util/[^.]*Random[^.]*\\.(next|ints|longs|split)"
                    + "|java/lang/StringBu[a-z]+\\.(append|insert|delete|set|replace|reverse)"
                    + "|java/nio/[A-Za-z]*Buffer\\.(put|get[A-Za-z]*\\(\\)|flip|clear|rewind|position\\(I)");
    private static final Pattern RETURNS_FIRST =
            Pattern.compile(".*\\.(<init>|iterator|listIterator|descendingIterator|keySet|subList"
                    + "|values\\(\\)Ljava/util|asList|unmodifiable)|java/lang/StringBu[a-z]+\\.append");
    private static final Pattern MAKES_ITERATOR = Pattern.compile(".*\\.(iterator|listIterator|descendingIterator)\\(");
    private static final Pattern MOVES_ITERATOR =
            Pattern.compile("java/util/[^.]*Iterator[^.]*\\.((next|previous)(?!Index)|forEachRemaining)");
    private static final Pattern RETURNS_COLLECTOR = Pattern.compile(".*\\.collect\\(Ljava/util/stream/Collector;");
    private static final Pattern COMPARES =
            Pattern.compile("java/util/.*\\.(sort|min|max|binarySearch|add|put|offer|poll)");
    private static final Pattern FUNCTION =
            Pattern.compile("java/util/(function/.*|Comparator|concurrent/Callable)|java/lang/Runnable");

    private Jdk() {}

    static Kind kindMadeBy(String signature) {
        return MAKES_HASH_ORDER.matcher(signature).lookingAt() ? Kind.HASH_ORDERED : Kind.PLAIN;
    }

    /** Whether the outcome can depend on the order in which one of the arguments iterates. */
    static boolean revealsOrder(Call call, int argument) {
        if (argument == 0 && call.hasReceiver()) {
            return !matches(IGNORES_RECEIVERS_ORDER, call);
        }
        return !call.declaredType(argument).equals(Classes.OBJECT)
                && !matches(IGNORES_ARGUMENTS_ORDER, call)
                && !matches(MAKES_HASH_ORDER, call);
    }

    static OptionalInt changedArgument(Call call) {
        if (call.signature().startsWith("java/lang/System.arraycopy")) {
            return OptionalInt.of(2);
        }
        return matches(CHANGES_FIRST, call) && !call.arguments().isEmpty() ? OptionalInt.of(0) : OptionalInt.empty();
    }

    /** The argument that stands for the result: a collection for its views, and a collector for what it builds. */
    static OptionalInt returnedArgument(Call call) {
        if (matches(RETURNS_COLLECTOR, call)) {
            return OptionalInt.of(1);
        }
        return matches(RETURNS_FIRST, call) ? OptionalInt.of(0) : OptionalInt.empty();
    }

    static boolean makesIterator(Call call) {
        return matches(MAKES_ITERATOR, call);
    }

    static boolean movesIterator(Call call) {
        return matches(MOVES_ITERATOR, call);
    }

    /** Whether it may call {@code compareTo} on its elements. */
    static boolean compares(Call call) {
        return matches(COMPARES, call);
    }

    /** Whether what it makes goes on calling the functions that it was given. */
    static boolean keepsCallbacks(Call call) {
        return call.name().equals(Reach.CONSTRUCTOR)
                || isFunction(Type.getReturnType(call.descriptor()).getInternalName());
    }

    static boolean isFunction(String type) {
        return FUNCTION.matcher(type).matches();
    }

    private static boolean matches(Pattern pattern, Call call) {
        return pattern.matcher(call.signature()).lookingAt();
    }
}
