package dev.rowlock.golden.lint;

import dev.rowlock.golden.lint.Classes.Method;
import dev.rowlock.golden.lint.Origin.Kind;
import dev.rowlock.golden.lint.Worklist.Visit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * Follows calls from {@code Game.define}. It tracks which objects each reference can be, so a call through an
 * interface leads only to the classes and lambdas that get there, and not to a presenter's.
 */
final class Reach {
    static final String GAME = Classes.SIM_CORE + "Game";
    static final String CONSTRUCTOR = "<init>";

    private static final String DEFINE = "(L" + Classes.SIM_CORE + "Rules;)Ljava/lang/Object;";

    private final Classes classes;
    private final Heap heap;
    private final Judge judge;
    private final LibraryCalls library;
    private final Worklist visits;
    private final Set<Origin> lambdasRunning = new HashSet<>();
    private final Set<String> initialised = new HashSet<>();
    private boolean isGuessing;

    Reach(Classes classes, Heap heap, Judge judge, Worklist visits) {
        this.visits = visits;
        this.classes = classes;
        this.heap = heap;
        this.judge = judge;
        library = new LibraryCalls(classes, heap, judge, this);
    }

    /** Shows the judge everything that the game can do. */
    void explore(String game) {
        var instance = new Origin(Kind.GAME, game, Phase.LOADING, null);
        initialise(game);
        construct(game, instance);
        classes.method(game, "define", DEFINE)
                .ifPresent(define -> enter(define, Phase.SET_UP, List.of(Set.of(instance), Set.of(Origin.TRUSTED))));
        settle();
        // Only now is it known which references could not be traced.
        isGuessing = true;
        settle();
    }

    int tickMethods() {
        return (int) visits.known().stream()
                .filter(visit -> visit.phase() == Phase.TICK)
                .count();
    }

    /** A new object, array or lambda. */
    Origin make(Site site, Kind kind, String type) {
        Origin origin = Origin.at(site, kind, type);
        heap.add(new Heap.Made(), Set.of(origin));
        return origin;
    }

    /** The result of {@code new}. */
    Origin instantiate(Site site, String type) {
        initialise(type);
        if (type.startsWith(Classes.SIM_CORE)) {
            return Origin.TRUSTED;
        }
        return make(site, classes.isLibrary(type) ? Jdk.kindMadeBy(type + "." + CONSTRUCTOR) : Kind.GAME, type);
    }

    /** Follows the static initialisers that run before a class is used. */
    void initialise(String type) {
        if (initialised.add(type)) {
            classes.methods(type)
                    .filter(method -> method.node().name.equals("<clinit>"))
                    .forEach(method -> enter(method, Phase.LOADING, List.of()));
        }
    }

    /** Follows every constructor of a class that is instantiated out of sight. */
    void construct(String type, Origin instance) {
        classes.methods(type)
                .filter(method ->
                        method.owner().name.equals(type) && method.node().name.equals(CONSTRUCTOR))
                .forEach(method -> {
                    int count = Type.getArgumentCount(method.node().desc);
                    List<Set<Origin>> unseen = Collections.nCopies(count, Set.of(Origin.UNSEEN));
                    enter(method, instance.phase(), Call.prepend(Set.of(instance), unseen));
                });
    }

    /** Those of the objects that can be of a type. If none is known, any that the game makes could be meant. */
    Set<Origin> narrow(Set<Origin> origins, String type) {
        Set<Origin> fitting = new LinkedHashSet<>(origins);
        fitting.removeIf(origin -> !fits(origin, type));
        if (fitting.isEmpty() && isGuessing && !classes.isLibrary(type)) {
            heap.get(new Heap.Made()).stream()
                    .filter(origin -> fits(origin, type))
                    .forEach(fitting::add);
            return fitting.isEmpty() ? Set.of(Origin.UNSEEN) : fitting;
        }
        return fitting;
    }

    /** Follows a call of a static, private or super method or a constructor, and gives what it can return. */
    Set<Origin> callExactly(Call call) {
        initialise(call.owner());
        return classes.method(call.owner(), call.name(), call.descriptor())
                .map(method -> enter(call, method))
                .orElseGet(() -> library.call(call));
    }

    /** Follows a call whose receiver chooses the method, and gives what it can return. */
    Set<Origin> dispatch(Call call) {
        Set<Origin> receivers = narrow(call.arguments().get(0), call.owner());
        Optional<Method> declared = classes.method(call.owner(), call.name(), call.descriptor());
        if (declared.isPresent() && (declared.get().node().access & Opcodes.ACC_PRIVATE) != 0) {
            return enter(call.on(call.owner(), receivers), declared.get());
        }
        Set<Origin> results = new LinkedHashSet<>();
        Set<Origin> others = new LinkedHashSet<>();
        for (Origin receiver : receivers) {
            List<Method> targets = targets(receiver, call);
            if (receiver.kind() == Kind.LAMBDA
                    && targets.isEmpty()
                    && lambdaOf(receiver).name.equals(call.name())) {
                results.addAll(runLambda(receiver, call.site().phase(), call.arguments()));
            } else if (targets.isEmpty()) {
                others.add(receiver);
            }
            targets.forEach(target -> results.addAll(enter(call.on(call.owner(), Set.of(receiver)), target)));
        }
        if (!others.isEmpty() || receivers.isEmpty()) {
            results.addAll(library.call(call.on(call.owner(), others)));
        }
        return results;
    }

    private boolean fits(Origin origin, String type) {
        return switch (origin.kind()) {
            case GAME, LAMBDA -> classes.isSubtype(origin.type(), type);
            case PLAIN, HASH_ORDERED, TRUSTED -> classes.isLibrary(type);
            case UNSEEN -> true;
        };
    }

    private List<Method> targets(Origin receiver, Call call) {
        List<String> types =
                receiver.kind() == Kind.UNSEEN ? classes.sealedFamily(call.owner()) : List.of(receiver.type());
        return types.stream()
                .flatMap(type -> classes.method(type, call.name(), call.descriptor()).stream())
                .toList();
    }

    private Set<Origin> runLambda(Origin lambda, Phase phase, List<Set<Origin>> receiverAndArguments) {
        // A method reference can seem to be its own receiver, as in a chain of Runnable::run.
        if (!lambdasRunning.add(lambda)) {
            return Set.of();
        }
        InvokeDynamicInsnNode factory = lambdaOf(lambda);
        List<Set<Origin>> arguments = new ArrayList<>();
        for (int i = 0; i < Type.getArgumentCount(factory.desc); i++) {
            arguments.add(heap.get(new Heap.Captured(lambda, i)));
        }
        arguments.addAll(receiverAndArguments.subList(1, receiverAndArguments.size()));
        Site site = Objects.requireNonNull(lambda.site()).in(phase);
        Set<Origin> results = callHandle(site, (Handle) factory.bsmArgs[1], arguments);
        lambdasRunning.remove(lambda);
        return results;
    }

    private Set<Origin> callHandle(Site site, Handle body, List<Set<Origin>> arguments) {
        if (body.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            Set<Origin> instance = Set.of(instantiate(site, body.getOwner()));
            callExactly(
                    new Call(site, body.getOwner(), CONSTRUCTOR, body.getDesc(), Call.prepend(instance, arguments)));
            return instance;
        }
        var call = new Call(site, body.getOwner(), body.getName(), body.getDesc(), arguments);
        boolean isVirtual = body.getTag() == Opcodes.H_INVOKEVIRTUAL || body.getTag() == Opcodes.H_INVOKEINTERFACE;
        return isVirtual ? dispatch(call) : callExactly(call);
    }

    static InvokeDynamicInsnNode lambdaOf(Origin lambda) {
        return (InvokeDynamicInsnNode) Objects.requireNonNull(lambda.site()).instruction();
    }

    private Set<Origin> enter(Call call, Method method) {
        if ((method.node().access & Opcodes.ACC_NATIVE) != 0) {
            judge.report(call.site(), Rule.UNCHECKED_CODE, "calls the native method " + call.name());
            return Set.of();
        }
        return enter(method, call.site().phase(), call.arguments());
    }

    private Set<Origin> enter(Method method, Phase phase, List<Set<Origin>> arguments) {
        visits.add(new Visit(method, phase));
        Type[] parameters = Type.getArgumentTypes(method.node().desc);
        int receivers = arguments.size() - parameters.length;
        for (int i = 0, local = 0; i < arguments.size(); i++) {
            heap.add(new Heap.Parameter(method.node(), phase, local), arguments.get(i));
            local += i < receivers ? 1 : parameters[i - receivers].getSize();
        }
        return heap.get(new Heap.Result(method.node(), phase));
    }

    private void settle() {
        visits.settle(visit -> new MethodReader(classes, heap, judge, this, visit.method(), visit.phase()).read());
    }
}
