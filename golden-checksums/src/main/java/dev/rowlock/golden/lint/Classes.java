package dev.rowlock.golden.lint;

import dev.rowlock.sim.Derived;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** A game's classes by internal name, read on demand. The JDK and {@code sim-core} are not among them. */
final class Classes {
    static final String OBJECT = "java/lang/Object";
    static final String SIM_CORE = "dev/rowlock/sim/";

    private final Source source;
    private final Map<String, Optional<ClassNode>> nodes = new HashMap<>();
    private final Map<String, Optional<Class<?>>> libraryClasses = new HashMap<>();
    private final Map<String, Set<String>> ancestries = new HashMap<>();
    private final Map<List<String>, Optional<Method>> resolved = new HashMap<>();

    Classes(Source source) {
        this.source = source;
    }

    /** As in messages: {@code java/util/Map$Entry} is {@code Map.Entry}. */
    static String simpleName(String name) {
        return name.substring(name.lastIndexOf('/') + 1).replace('$', '.');
    }

    Optional<ClassNode> find(String name) {
        return nodes.computeIfAbsent(name, absent -> isLibrary(name) ? Optional.empty() : read(name));
    }

    /** Whether it belongs to the JDK or {@code sim-core}, as arrays are taken to. */
    boolean isLibrary(String name) {
        return name.startsWith("[") || libraryClass(name).isPresent();
    }

    boolean isConcrete(String name) {
        return find(name)
                .filter(node -> (node.access & Opcodes.ACC_ABSTRACT) == 0)
                .isPresent();
    }

    boolean isSubtype(String name, String ancestor) {
        return ancestor.equals(OBJECT) || ancestry(name).contains(ancestor);
    }

    /** The type, then its superclasses, then their interfaces: the order in which members are looked up. */
    Set<String> ancestry(String name) {
        Set<String> known = ancestries.get(name);
        if (known != null) {
            return known;
        }
        Set<String> ancestry = new LinkedHashSet<>(List.of(name));
        ancestries.put(name, ancestry);
        parentsOf(name).forEach(parent -> ancestry.addAll(ancestry(parent)));
        return ancestry;
    }

    /** The type and, if it is sealed, all that it permits. Content can be of no others. */
    List<String> sealedFamily(String name) {
        List<String> family = new ArrayList<>(List.of(name));
        find(name)
                .map(node -> node.permittedSubclasses)
                .ifPresent(permitted -> permitted.forEach(child -> family.addAll(sealedFamily(child))));
        return family;
    }

    /** The game's code that runs for a call on exactly this type, unless that is the library's or abstract. */
    Optional<Method> method(String type, String name, String descriptor) {
        return resolved.computeIfAbsent(
                List.of(type, name, descriptor),
                absent -> methods(type)
                        .filter(method -> method.node.name.equals(name) && method.node.desc.equals(descriptor))
                        .reduce((chosen, later) -> overridesDefault(later, chosen) ? later : chosen));
    }

    /** Every method of the game's that a type declares or inherits, but for abstract ones. */
    Stream<Method> methods(String type) {
        return gameAncestry(type)
                .flatMap(owner -> owner.methods.stream().map(node -> new Method(owner, node)))
                .filter(method -> (method.node.access & Opcodes.ACC_ABSTRACT) == 0);
    }

    Optional<Field> field(String type, String name) {
        return gameAncestry(type)
                .flatMap(owner -> owner.fields.stream().map(node -> new Field(owner, node)))
                .filter(field -> field.node.name.equals(name))
                .findFirst();
    }

    /** The nearest class, from this one up, that is not the game's. */
    String foreignBase(String type) {
        return ancestry(type).stream()
                .filter(name -> find(name).isEmpty())
                .findFirst()
                .orElse(OBJECT);
    }

    /** Whether a method of {@code type} overrides one that a library type below {@code bound} declares. */
    boolean overridesLibrary(String type, String bound, MethodNode method) {
        return ancestry(type).stream()
                .filter(name -> !name.equals(OBJECT) && isSubtype(name, bound))
                .flatMap(name -> libraryClass(name).stream())
                .flatMap(library -> Stream.of(library.getDeclaredMethods()))
                .anyMatch(declared -> declared.getName().equals(method.name)
                        && Type.getMethodDescriptor(declared).equals(method.desc));
    }

    private boolean overridesDefault(Method method, Method other) {
        return (other.owner.access & Opcodes.ACC_INTERFACE) != 0 && isSubtype(method.owner.name, other.owner.name);
    }

    private Stream<ClassNode> gameAncestry(String type) {
        return ancestry(type).stream().flatMap(name -> find(name).stream());
    }

    private List<String> parentsOf(String name) {
        List<String> parents = new ArrayList<>();
        find(name).ifPresent(node -> {
            Stream.ofNullable(node.superName).forEach(parents::add);
            parents.addAll(node.interfaces);
        });
        libraryClass(name)
                .ifPresent(
                        type -> Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                                .forEach(parent -> parents.add(Type.getInternalName(parent))));
        return parents;
    }

    // Loaded and not parsed, so that the lint still works on a JDK that is newer than its class reader.
    private Optional<Class<?>> libraryClass(String name) {
        return libraryClasses.computeIfAbsent(name, absent -> {
            ClassLoader loader =
                    name.startsWith(SIM_CORE) ? Derived.class.getClassLoader() : ClassLoader.getPlatformClassLoader();
            try {
                return Optional.of(Class.forName(name.replace('/', '.'), false, loader));
            } catch (ClassNotFoundException e) {
                return Optional.empty();
            }
        });
    }

    private Optional<ClassNode> read(String name) {
        try (InputStream bytes = source.open(name)) {
            if (bytes == null) {
                return Optional.empty();
            }
            var node = new ClassNode();
            new ClassReader(bytes).accept(node, ClassReader.SKIP_FRAMES);
            return Optional.of(node).filter(found -> found.name.equals(name));
        } catch (IOException | RuntimeException e) {
            throw unreadable(name, e);
        }
    }

    static UncheckedIOException unreadable(String name, Exception cause) {
        return new UncheckedIOException(new IOException(name + ".class is damaged, or for too new a Java", cause));
    }

    /** Where class files come from. */
    interface Source {
        @Nullable
        InputStream open(String internalName) throws IOException;
    }

    record Method(ClassNode owner, MethodNode node) {}

    /** A field, which as a slot stands for that field of every instance. */
    record Field(ClassNode owner, FieldNode node) implements Heap.Slot {
        private static final String DERIVED = Type.getDescriptor(Derived.class);

        boolean isDerived() {
            return node.invisibleAnnotations != null
                    && node.invisibleAnnotations.stream().anyMatch(annotation -> annotation.desc.equals(DERIVED));
        }

        String label() {
            return simpleName(owner.name) + "." + node.name;
        }
    }
}
