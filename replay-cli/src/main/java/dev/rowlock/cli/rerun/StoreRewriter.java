package dev.rowlock.cli.rerun;

import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Sends a method's stores through the tripwire. Each call takes the operands that the instruction took,
 * so stack sizes and frames stay valid.
 */
final class StoreRewriter extends MethodVisitor {
    private static final String TRIPWIRE = IsolatingLoader.ISOLATED_PACKAGE.replace('.', '/') + "Tripwire";
    private static final String STATE_PACKAGE = "dev/rowlock/sim/state/";

    /** The JDK's methods that write to arrays. The tripwire has one of the same name and type for each. */
    private static final Set<String> BULK_STORES = Set.of(
            "java/lang/System.arraycopy(Ljava/lang/Object;ILjava/lang/Object;II)V",
            "java/util/Arrays.fill([II)V",
            "java/util/Arrays.fill([IIII)V",
            "java/util/Arrays.fill([JJ)V",
            "java/util/Arrays.fill([JIIJ)V",
            "java/util/Arrays.sort([I)V",
            "java/util/Arrays.sort([III)V");

    private StoreRewriter(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static byte[] rewrite(byte[] bytecode) {
        var writer = new ClassWriter(0);
        var methods = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return new StoreRewriter(super.visitMethod(access, name, type, generic, thrown));
            }
        };
        new ClassReader(bytecode).accept(methods, 0);
        return writer.toByteArray();
    }

    @Override
    public void visitInsn(int opcode) {
        switch (opcode) {
            case Opcodes.IASTORE -> callTripwire("store", "([III)V");
            case Opcodes.LASTORE -> callTripwire("store", "([JIJ)V");
            default -> super.visitInsn(opcode);
        }
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
        if (BULK_STORES.contains(owner + "." + name + type)) {
            callTripwire(name, type);
        } else {
            super.visitMethodInsn(opcode, owner, name, type, isInterface);
        }
    }

    // A table's counters are the only state that is not in an array.
    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String type) {
        super.visitFieldInsn(opcode, owner, name, type);
        if (opcode == Opcodes.PUTFIELD && owner.startsWith(STATE_PACKAGE) && type.equals("I")) {
            callTripwire("counterStored", "()V");
        }
    }

    private void callTripwire(String name, String type) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, TRIPWIRE, name, type, false);
    }
}
