package dev.rowlock.golden.lint;

import dev.rowlock.golden.lint.Origin.Kind;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.objectweb.asm.Type;

/** What a call into {@code sim-core} or the JDK does with the game's objects, without reading either. */
final class LibraryCalls {
    private static final String RULES = Classes.SIM_CORE + "Rules";
    private static final String COMMAND_TYPE = Classes.SIM_CORE + "input/CommandType";
    private static final String CONTENT = Classes.SIM_CORE + "content/";
    static final String RANDOM_STREAM = Classes.SIM_CORE + "state/RandomStream";
    private static final String ITERATOR = "java/util/Iterator";

    private final Classes classes;
    private final Heap heap;
    private final Judge judge;
    private final Reach reach;
    private final Set<Origin> callbacksRunning = new HashSet<>();

    LibraryCalls(Classes classes, Heap heap, Judge judge, Reach reach) {
        this.classes = classes;
        this.heap = heap;
        this.judge = judge;
        this.reach = reach;
    }

    /** Follows a call that none of the game's methods answers, and gives what it can return. */
    Set<Origin> call(Call written) {
        String owner = classes.foreignBase(written.owner());
        var call = new Call(written.site(), owner, written.name(), written.descriptor(), written.arguments());
        judge.libraryCalled(call);
        return owner.startsWith(Classes.SIM_CORE) ? callSimCore(call) : callJdk(call);
    }

    private Set<Origin> callSimCore(Call call) {
        // Code that is given to the rules, or to a constructor, is kept to run during ticks.
        boolean isKept = call.owner().equals(RULES) || call.name().equals(Reach.CONSTRUCTOR);
        Site site = isKept ? call.site().in(Phase.TICK) : call.site();
        for (int i = call.hasReceiver() ? 1 : 0; i < call.arguments().size(); i++) {
            String type = call.declaredType(i);
            if (Jdk.isFunction(type) || type.equals(COMMAND_TYPE)) {
                call.arguments().get(i).forEach(code -> callBack(site, code, type, Set.of(Origin.TRUSTED)));
            }
        }
        if (call.owner().equals(RULES) && call.descriptor().endsWith(")L" + COMMAND_TYPE + ";")) {
            return call.arguments().get(1);
        }
        if (call.owner().equals(RANDOM_STREAM) && call.name().equals("outsideState")) {
            return Set.of(Origin.at(call.site(), Kind.PLAIN, RANDOM_STREAM));
        }
        // Whoever is handed a stream draws from it.
        call.arguments().stream()
                .flatMap(Set::stream)
                .filter(argument -> argument.type().equals(RANDOM_STREAM))
                .forEach(stream -> judge.written(call.site(), stream));
        if (call.owner().startsWith(CONTENT)) {
            return Set.of(Origin.UNSEEN);
        }
        return Set.of(call.descriptor().contains(")[") ? Origin.COLUMN : Origin.TRUSTED);
    }

    /** Takes the JDK for containers: what goes in, or comes back from a callback, can come out again. */
    private Set<Origin> callJdk(Call call) {
        Set<Origin> elements = new LinkedHashSet<>();
        Set<Origin> callbacks = new LinkedHashSet<>();
        for (int i = 0; i < call.arguments().size(); i++) {
            Set<Origin> argument = call.arguments().get(i);
            boolean isElement = call.declaredType(i).equals(Classes.OBJECT);
            elements.addAll(isElement ? argument : heap.elementsOf(argument));
            if (Jdk.isFunction(call.declaredType(i)) && (i > 0 || !call.hasReceiver())) {
                callbacks.addAll(argument);
            }
            if (!isElement) {
                argument.forEach(keeper -> callbacks.addAll(heap.get(new Heap.Callbacks(keeper))));
            }
        }
        if (call.hasReceiver() && Jdk.isFunction(call.owner()) && Jdk.keepsCallbacks(call)) {
            callbacks.addAll(call.arguments().get(0));
        }
        Set<Origin> offered = new LinkedHashSet<>(elements);
        callbacks.forEach(callback -> elements.addAll(callBack(call.site(), callback, Classes.OBJECT, offered)));
        if (Jdk.compares(call)) {
            offered.forEach(element -> callBack(call.site(), element, "java/lang/Comparable", offered));
        }
        Set<Origin> results = resultsOf(call, elements);
        if (Jdk.keepsCallbacks(call)) {
            results.forEach(keeper -> heap.add(new Heap.Callbacks(keeper), callbacks));
        }
        return results;
    }

    private Set<Origin> resultsOf(Call call, Set<Origin> elements) {
        Jdk.changedArgument(call).ifPresent(changed -> {
            heap.addElements(call.arguments().get(changed), elements);
            call.arguments().get(changed).forEach(target -> judge.written(call.site(), target));
        });
        if (Jdk.movesIterator(call)) {
            call.arguments().get(0).stream()
                    .filter(receiver -> receiver.type().equals(ITERATOR))
                    .forEach(iterator -> judge.written(call.site(), iterator));
        }
        OptionalInt returned = Jdk.returnedArgument(call);
        if (returned.isPresent()) {
            heap.addElements(call.arguments().get(returned.getAsInt()), elements);
            Set<Origin> results = new LinkedHashSet<>(call.arguments().get(returned.getAsInt()));
            if (Jdk.makesIterator(call)) {
                // The collection stands for the iterator's elements, and this for its position.
                results.add(Origin.at(call.site(), Kind.PLAIN, ITERATOR));
            }
            return results;
        }
        boolean isClone = call.name().equals("clone");
        String type =
                isClone ? call.owner() : Type.getReturnType(call.descriptor()).getInternalName();
        if (type.equals(Classes.OBJECT)) {
            return elements;
        }
        Set<Origin> result = Set.of(Origin.at(call.site(), Jdk.kindMadeBy(call.signature()), type));
        // A map stands for its own entries.
        heap.addElements(
                result, call.name().equals("entrySet") ? call.arguments().get(0) : elements);
        return result;
    }

    /** Follows the methods through which the library can call an object that it knows as {@code type}. */
    private Set<Origin> callBack(Site site, Origin object, String type, Set<Origin> offered) {
        Set<Origin> results = new LinkedHashSet<>();
        if (!callbacksRunning.add(object)) {
            return results;
        }
        if (object.kind() == Kind.LAMBDA && classes.isSubtype(object.type(), type)) {
            var factory = Reach.lambdaOf(object);
            results.addAll(invoke(site, object, factory.name, factory.bsmArgs[0].toString(), offered));
        } else if (object.kind() == Kind.GAME && classes.isSubtype(object.type(), type)) {
            classes.methods(object.type())
                    .map(Classes.Method::node)
                    .filter(method -> classes.overridesLibrary(object.type(), type, method))
                    .forEach(method -> results.addAll(invoke(site, object, method.name, method.desc, offered)));
        } else {
            for (Origin kept : heap.get(new Heap.Callbacks(object))) {
                results.addAll(callBack(site, kept, Classes.OBJECT, offered));
            }
        }
        callbacksRunning.remove(object);
        return results;
    }

    private Set<Origin> invoke(Site site, Origin object, String name, String descriptor, Set<Origin> offered) {
        List<Set<Origin>> arguments = Collections.nCopies(Type.getArgumentCount(descriptor), offered);
        return reach.dispatch(new Call(site, object.type(), name, descriptor, Call.prepend(Set.of(object), arguments)));
    }
}
