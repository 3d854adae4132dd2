package dev.rowlock.golden.lint;

import static dev.rowlock.golden.lint.Phase.LOADING;
import static dev.rowlock.golden.lint.Phase.SET_UP;
import static dev.rowlock.golden.lint.Phase.TICK;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Members of the JDK that break a rule whatever their arguments.
 *
 * @param from the first phase in which they do
 * @param members matches the start of a {@link Call#signature}, or of {@code owner.field}
 */
record Ban(Rule rule, Phase from, Pattern members) {
    /** The first that matches decides. */
    private static final List<Ban> ALL = List.of(
            ban(
                    Rule.CLOCK,
                    LOADING,
                    "java/lang/System\\.(nanoTime|currentTimeMillis)",
                    "java/time/.*\\.(now|dateNow)\\(",
                    "java/time/(Clock|InstantSource)\\.",
                    "java/util/(Date|GregorianCalendar)\\.<init>\\(\\)",
                    "java/util/Calendar\\.getInstance"),
            ban(
                    Rule.RANDOMNESS,
                    LOADING,
                    "java/lang/(Strict)?Math\\.random",
                    "java/util/(Splittable)?Random\\.<init>\\(\\)",
                    "java/util/concurrent/ThreadLocalRandom\\.",
                    "java/util/random/[^.]*\\.(getDefault|of\\(|create\\(\\))",
                    "java/util/Collections\\.shuffle\\(Ljava/util/List;\\)",
                    "java/util/UUID\\.randomUUID",
                    "java/security/SecureRandom\\."),
            ban(
                    Rule.IDENTITY_HASH,
                    LOADING,
                    "java/lang/System\\.identityHashCode",
                    "java/lang/(Enum|Class)\\.hashCode",
                    "java/util/Objects\\.toIdentityString"),
            ban(Rule.HASH_ORDER, SET_UP, Jdk.HASH_COLLECTIONS + "(<init>|new)"),
            ban(
                    Rule.THREADS,
                    LOADING,
                    "java/lang/(Inheritable)?Thread",
                    "java/lang/Object\\.(wait|notify)",
                    "java/util/Timer",
                    Classes.SIM_CORE + "helper/Helper(Thread|\\.(offer|NONE))",
                    "java/util/concurrent/(?!atomic/|ConcurrentHashMap|TimeUnit\\.(?!sleep))",
                    "java/util/.*\\.parallel"),
            ban(
                    Rule.IO,
                    TICK,
                    "java/lang/System(\\.(out|err|getLogger)|\\$Logger)",
                    "java/io/PrintStream\\.",
                    "java/util/logging/"),
            ban(
                    Rule.IO,
                    LOADING,
                    "java/io/(File|RandomAccessFile|Console)",
                    "java/io/Print(Stream|Writer)\\.<init>\\(Ljava/(lang/String|io/File);",
                    "java/(nio/(file|channels)|net|sql|awt|util/prefs|lang/management)/",
                    "java/util/(zip/Zip|jar/Jar)File\\.",
                    "javax/(swing|sound|imageio|net)/",
                    "java/lang/(Runtime\\.|Process|Class(Loader)?\\.get(System)?Resource)",
                    "java/lang/System\\.(in$|console|exit|getenv|[gs]etPropert|lineSeparator)",
                    "java/lang/(Boolean\\.getBoolean|Integer\\.getInteger|Long\\.getLong)",
                    "java/(util/TimeZone\\.getDefault|time/ZoneId\\.systemDefault)"),
            ban(
                    Rule.DEFAULT_LOCALE,
                    LOADING,
                    "java/util/Locale\\.getDefault|java/nio/charset/Charset\\.defaultCharset",
                    "java/lang/String\\.((to(Upper|Lower)Case|getBytes)\\(\\)|formatted|format\\(Ljava/lang/String;)",
                    "java/lang/String\\.<init>\\(\\[B(II)?\\)",
                    "java/io/((InputStreamReader|OutputStreamWriter)\\.<init>\\([^;]*;\\)|ByteArrayOutputStream\\.toString\\(\\))",
                    "java/util/(Formatter|Scanner)\\.<init>(?!.*Locale)",
                    "java/text/\\w*(Format|Symbols|Collator|BreakIterator)\\.(<init>|get\\w*Instance)(?!.*(Locale|Symbols;))",
                    "java/text/MessageFormat\\.format\\(Ljava/lang/String;"),
            ban(
                    Rule.UNCHECKED_CODE,
                    LOADING,
                    "java/lang/reflect/(Method\\.invoke|Constructor\\.newInstance|Field\\.set|Proxy\\.)",
                    "java/lang/(Class\\.newInstance|invoke/MethodHandle\\.invoke|foreign/)",
                    "java/util/ServiceLoader\\.",
                    "sun/misc/Unsafe\\."),
            ban(Rule.FLOATING_POINT, TICK, "java/lang/(Float|Double)\\.", ".*[()\\[;][ZBCSIJ]*[FD]"),
            ban(
                    Rule.PLATFORM_MATH,
                    LOADING,
                    "java/lang/Math\\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot)\\("));

    static Optional<Rule> brokenBy(String member, Phase phase) {
        return ALL.stream()
                .filter(ban -> phase.compareTo(ban.from) >= 0
                        && ban.members.matcher(member).lookingAt())
                .map(Ban::rule)
                .findFirst();
    }

    private static Ban ban(Rule rule, Phase from, String... members) {
        return new Ban(rule, from, Pattern.compile(String.join("|", members)));
    }
}
