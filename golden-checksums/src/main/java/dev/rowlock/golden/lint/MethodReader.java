package dev.rowlock.golden.lint;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import dev.rowlock.golden.lint.Classes.Field;
import dev.rowlock.golden.lint.Classes.Method;
import dev.rowlock.golden.lint.Origin.Kind;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;
import org.objectweb.asm.tree.analysis.Value;

/** Steps through one method in one phase, with a set of origins in place of each reference. */
final class MethodReader extends Interpreter<MethodReader.Operand> {
    private static final BasicInterpreter TYPES = new BasicInterpreter();
    private static final String ANY_PRIMITIVES = "[I";
    private static final String ANY_REFERENCES = "[Ljava/lang/Object;";

    private final Classes classes;
    private final Heap heap;
    private final Judge judge;
    private final Reach reach;
    private final Method method;
    private final Phase phase;

    MethodReader(Classes classes, Heap heap, Judge judge, Reach reach, Method method, Phase phase) {
        super(ASM9);
        this.classes = classes;
        this.heap = heap;
        this.judge = judge;
        this.reach = reach;
        this.method = method;
        this.phase = phase;
    }

    void read() {
        try {
            new Analyzer<>(this).analyze(method.owner().name, method.node());
        } catch (AnalyzerException e) {
            throw e.getCause() instanceof UncheckedIOException other
                    ? other
                    : Classes.unreadable(method.owner().name, e);
        }
    }

    @Override
    public @Nullable Operand newValue(@Nullable Type type) {
        BasicValue basic = TYPES.newValue(type);
        return basic == null ? null : new Operand(basic, Set.of());
    }

    @Override
    public Operand newParameterValue(boolean isInstanceMethod, int local, Type type) {
        return new Operand(TYPES.newValue(type), heap.get(new Heap.Parameter(method.node(), phase, local)));
    }

    @Override
    public @Nullable Operand newOperation(AbstractInsnNode insn) throws AnalyzerException {
        Set<Origin> origins = switch (insn.getOpcode()) {
            case NEW -> Set.of(reach.instantiate(site(insn), ((TypeInsnNode) insn).desc));
            case GETSTATIC -> readStatic((FieldInsnNode) insn);
            default -> Set.of();
        };
        return result(insn, TYPES.newOperation(insn), origins);
    }

    @Override
    public @Nullable Operand copyOperation(AbstractInsnNode insn, Operand value) {
        return result(insn, value.type, value.origins);
    }

    @Override
    public @Nullable Operand unaryOperation(AbstractInsnNode insn, Operand value) throws AnalyzerException {
        if (insn.getOpcode() == PUTSTATIC) {
            staticField((FieldInsnNode) insn).ifPresent(field -> heap.add(field, value.origins));
        }
        Set<Origin> origins = switch (insn.getOpcode()) {
            case CHECKCAST -> value.origins;
            case GETFIELD -> readField((FieldInsnNode) insn, value.origins);
            case NEWARRAY -> newArray(insn, ANY_PRIMITIVES, 1);
            case ANEWARRAY -> newArray(insn, ANY_REFERENCES, 1);
            default -> Set.of();
        };
        return result(insn, TYPES.unaryOperation(insn, value.type), origins);
    }

    @Override
    public @Nullable Operand binaryOperation(AbstractInsnNode insn, Operand left, Operand right)
            throws AnalyzerException {
        if (insn.getOpcode() == PUTFIELD && insn instanceof FieldInsnNode put) {
            classes.field(put.owner, put.name).ifPresent(field -> {
                heap.add(field, right.origins);
                judge.fieldWritten(site(insn), field, reach.narrow(left.origins, put.owner));
            });
        }
        Set<Origin> origins = insn.getOpcode() == AALOAD ? heap.elementsOf(left.origins) : Set.of();
        return result(insn, TYPES.binaryOperation(insn, left.type, right.type), origins);
    }

    /** Only a store into an array has three operands. */
    @Override
    public @Nullable Operand ternaryOperation(AbstractInsnNode insn, Operand array, Operand index, Operand value) {
        for (Origin target : array.origins) {
            boolean holdsReferences = target.type().length() > ANY_PRIMITIVES.length();
            if (target.kind() == Kind.UNSEEN
                    || (target.isArray() && holdsReferences == (insn.getOpcode() == AASTORE))) {
                heap.addElements(Set.of(target), value.origins);
                judge.written(site(insn), target);
            }
        }
        return null;
    }

    @Override
    public @Nullable Operand naryOperation(AbstractInsnNode insn, List<? extends Operand> values)
            throws AnalyzerException {
        List<Set<Origin>> arguments = values.stream().map(Operand::origins).toList();
        Set<Origin> origins;
        if (insn instanceof MethodInsnNode invoke) {
            var call = new Call(site(insn), invoke.owner, invoke.name, invoke.desc, arguments);
            boolean isVirtual = insn.getOpcode() == INVOKEVIRTUAL || insn.getOpcode() == INVOKEINTERFACE;
            origins = isVirtual ? reach.dispatch(call) : reach.callExactly(call);
        } else if (insn instanceof MultiANewArrayInsnNode array) {
            origins = newArray(insn, array.desc, array.dims);
        } else {
            origins = link((InvokeDynamicInsnNode) insn, arguments);
        }
        return result(insn, TYPES.naryOperation(insn, List.of()), origins);
    }

    @Override
    public void returnOperation(AbstractInsnNode insn, Operand value, Operand expected) {
        heap.add(new Heap.Result(method.node(), phase), value.origins);
    }

    @Override
    public Operand merge(Operand one, Operand other) {
        if (one.equals(other)) {
            return one;
        }
        Set<Origin> either = new LinkedHashSet<>(one.origins);
        either.addAll(other.origins);
        return new Operand(TYPES.merge(one.type, other.type), either);
    }

    private Set<Origin> newArray(AbstractInsnNode insn, String descriptor, int dimensions) {
        Set<Origin> array = Set.of(Origin.at(site(insn), Kind.PLAIN, descriptor));
        if (dimensions > 1) {
            heap.addElements(array, newArray(insn, descriptor.substring(1), dimensions - 1));
        }
        return array;
    }

    private Set<Origin> link(InvokeDynamicInsnNode insn, List<Set<Origin>> captured) {
        if (insn.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
            Origin lambda = reach.make(
                    site(insn), Kind.LAMBDA, Type.getReturnType(insn.desc).getInternalName());
            for (int i = 0; i < captured.size(); i++) {
                heap.add(new Heap.Captured(lambda, i), captured.get(i));
            }
            return Set.of(lambda);
        }
        if (insn.bsm.getOwner().equals("java/lang/runtime/ObjectMethods") && insn.name.equals("hashCode")) {
            for (Object argument : insn.bsmArgs) {
                if (argument instanceof Handle component) {
                    classes.field(component.getOwner(), component.getName())
                            .ifPresent(field -> hash(insn, heap.get(field)));
                }
            }
        }
        return Set.of();
    }

    private void hash(AbstractInsnNode insn, Set<Origin> objects) {
        reach.dispatch(new Call(site(insn), Classes.OBJECT, "hashCode", "()I", List.of(objects)));
    }

    private Set<Origin> readField(FieldInsnNode insn, Set<Origin> objects) {
        Optional<Field> field = classes.field(insn.owner, insn.name);
        if (field.isEmpty()) {
            return Set.of(Origin.TRUSTED);
        }
        if (objects.contains(Origin.UNSEEN) && classes.isSubtype(insn.owner, "java/lang/Record")) {
            reach.construct(insn.owner, Origin.UNSEEN);
        }
        return heap.get(field.get());
    }

    private Set<Origin> readStatic(FieldInsnNode insn) {
        return staticField(insn).map(heap::get).orElse(Set.of());
    }

    private Optional<Field> staticField(FieldInsnNode insn) {
        reach.initialise(insn.owner);
        Optional<Field> field = classes.field(insn.owner, insn.name);
        field.ifPresentOrElse(
                found -> judge.staticUsed(site(insn), found),
                () -> judge.libraryUsed(site(insn), classes.foreignBase(insn.owner), insn.name, ""));
        return field;
    }

    private @Nullable Operand result(AbstractInsnNode insn, @Nullable BasicValue type, Set<Origin> origins) {
        if (type == null) {
            return null;
        }
        if (phase == Phase.TICK && (type.equals(BasicValue.FLOAT_VALUE) || type.equals(BasicValue.DOUBLE_VALUE))) {
            judge.report(
                    site(insn),
                    Rule.FLOATING_POINT,
                    "computes with a " + type.getType().getClassName());
        }
        return new Operand(type, type.isReference() ? origins : Set.of());
    }

    private Site site(AbstractInsnNode insn) {
        return new Site(method.owner(), insn, phase);
    }

    /** A local variable, or a value on the stack. */
    record Operand(BasicValue type, Set<Origin> origins) implements Value {
        @Override
        public int getSize() {
            return type.getSize();
        }
    }
}
