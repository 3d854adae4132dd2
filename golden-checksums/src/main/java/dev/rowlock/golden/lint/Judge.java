package dev.rowlock.golden.lint;

import dev.rowlock.golden.lint.Classes.Field;
import dev.rowlock.golden.lint.Origin.Kind;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;

/** Decides which of the things that a game does break a rule. It is told of each one many times. */
final class Judge {
    private final Classes classes;
    private final Heap heap;
    private final Consumer<Violation> violations;
    private final Set<Write> writes = new LinkedHashSet<>();
    private final Set<List<?>> usesJudged = new HashSet<>();

    Judge(Classes classes, Heap heap, Consumer<Violation> violations) {
        this.classes = classes;
        this.heap = heap;
        this.violations = violations;
    }

    void report(Site site, Rule rule, String problem) {
        violations.accept(new Violation(site.file(), site.line(), rule, problem));
    }

    /** A method or field that is not the game's. A field's descriptor is left empty. */
    void libraryUsed(Site site, String owner, String name, String descriptor) {
        if (!usesJudged.add(List.of(site, owner, name, descriptor))) {
            return;
        }
        String type = Classes.simpleName(owner);
        if (!classes.isLibrary(owner)) {
            report(site, Rule.UNCHECKED_CODE, "uses " + owner.replace('/', '.') + ", which is missing");
        }
        Ban.brokenBy(owner + "." + name + descriptor, site.phase())
                .ifPresent(rule -> report(
                        site, rule, name.equals(Reach.CONSTRUCTOR) ? "uses new " + type : "uses " + type + "." + name));
    }

    void libraryCalled(Call call) {
        libraryUsed(call.site(), call.owner(), call.name(), call.descriptor());
        boolean hashes = call.name().matches("hash|hashCode|deepHashCode");
        for (int i = 0; i < call.arguments().size(); i++) {
            for (Origin argument : call.arguments().get(i)) {
                if (argument.kind() == Kind.HASH_ORDERED && Jdk.revealsOrder(call, i)) {
                    report(call.site(), Rule.HASH_ORDER, "walks " + describe(argument) + " in hash order");
                }
                if (hashes && hashesIdentity(call, i, argument)) {
                    report(call.site(), Rule.IDENTITY_HASH, "takes a hash code that differs from run to run");
                }
            }
        }
    }

    void staticUsed(Site site, Field field) {
        if (site.phase() != Phase.LOADING && (field.node().access & Opcodes.ACC_FINAL) == 0) {
            report(site, Rule.MUTABLE_STATIC, "uses " + field.label() + ", which is static and not final");
        }
    }

    void fieldWritten(Site site, Field field, Set<Origin> objects) {
        for (Origin object : objects) {
            if (object.phase() == Phase.LOADING || !field.isDerived()) {
                writes.add(new Write(site, object, Optional.of(field)));
            }
        }
    }

    /** A change to what an array or an object of the JDK holds. */
    void written(Site site, Origin object) {
        if (object.kind() != Kind.TRUSTED) {
            writes.add(new Write(site, object, Optional.empty()));
        }
    }

    /** Call this last, once it is known what each {@code @Derived} field holds. */
    void judgeWrites() {
        for (Write write : writes) {
            // Code may change what its own phase made; to keep that, a tick would have to write to something older.
            if (write.object.phase().compareTo(write.site.phase()) >= 0) {
                continue;
            }
            String target = write.field.map(Field::label).orElseGet(() -> describe(write.object));
            if (write.object.phase() == Phase.LOADING) {
                report(write.site, Rule.MUTABLE_STATIC, "changes " + target + ", which all simulations share");
            } else if (heap.fieldHolding(write.object, Field::isDerived).isEmpty()) {
                String unlike = write.object.type().equals(LibraryCalls.RANDOM_STREAM)
                        ? ", unlike a stream from rules.state().random(name)"
                        : "";
                report(write.site, Rule.UNDECLARED_STATE, "changes " + target + ", which no snapshot holds" + unlike);
            }
        }
    }

    private boolean hashesIdentity(Call call, int index, Origin argument) {
        boolean takesArrayApart = call.declaredType(index).startsWith("[") && !call.hasReceiver();
        Set<Origin> hashed =
                heap.withAllElements(takesArrayApart ? heap.elementsOf(Set.of(argument)) : Set.of(argument));
        return hashed.stream().anyMatch(this::hasIdentityHash);
    }

    private boolean hasIdentityHash(Origin object) {
        return switch (object.kind()) {
            case GAME -> classes.method(object.type(), "hashCode", "()I").isEmpty();
            case LAMBDA -> true;
            case PLAIN -> object.isArray() || object.type().equals(Classes.OBJECT);
            case TRUSTED -> object.isArray();
            case HASH_ORDERED, UNSEEN -> false;
        };
    }

    private String describe(Origin object) {
        Site site = object.site();
        if (site == null) {
            return "the content or another outside object";
        }
        return heap.fieldHolding(object, field -> !field.node().name.startsWith("val$"))
                .map(Field::label)
                .orElse("the " + (object.isArray() ? "array" : "object") + " made at "
                        + site.file().substring(site.file().lastIndexOf('/') + 1) + ":" + site.line());
    }

    private record Write(Site site, Origin object, Optional<Field> field) {}
}
