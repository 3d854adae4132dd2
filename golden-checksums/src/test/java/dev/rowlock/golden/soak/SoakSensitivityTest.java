package dev.rowlock.golden.soak;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.pong.Pong;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Shows that the soak can fail, by running some of its matches on a copy of the library that has a fault put in. */
class SoakSensitivityTest {
    @Test
    void theSoakNoticesAHostThatTakesAPressAgainWhenItIsSentAgain() throws ReflectiveOperationException {
        var soak = (Runnable) new WithoutDeduplication()
                .loadClass(PongMatches.class.getName())
                .getConstructor()
                .newInstance();

        String report = assertThrows(AssertionError.class, soak::run).getMessage();

        assertTrue(report.contains("presses doubled"), report);
    }

    /** Those of {@link SoakTest}'s matches that are quick, which pass there. */
    public static final class PongMatches implements Runnable {
        @Override
        public void run() {
            for (int seed = 1; seed < 200; seed += 2) {
                new Soak<>(new Audited<>(new Pong()), seed).run();
            }
        }
    }

    /** Loads Rowlock afresh, with a host that expects whichever number a press has. */
    private static final class WithoutDeduplication extends ClassLoader {
        private static final String RECEIVER = "dev.rowlock.net.match.InputReceiver";
        private static final String DECODER = "dev/rowlock/net/wire/sbe/ActionDecoder";

        WithoutDeduplication() {
            super(SoakSensitivityTest.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith("dev.rowlock.")) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (InputStream in =
                    Objects.requireNonNull(getResourceAsStream(name.replace('.', '/') + ".class"), name)) {
                byte[] bytes = name.equals(RECEIVER) ? spoil(in.readAllBytes()) : in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }

        /** Turns {@code queue.number(position)} into {@code action.number()}. */
        private static byte[] spoil(byte[] original) {
            var receiver = new ClassNode();
            new ClassReader(original).accept(receiver, 0);
            for (MethodNode method : receiver.methods) {
                for (AbstractInsnNode instruction : method.instructions.toArray()) {
                    if (instruction instanceof MethodInsnNode call
                            && call.owner.endsWith("/ActionQueue")
                            && call.name.equals("number")) {
                        var instead = new InsnList();
                        instead.add(new InsnNode(Opcodes.POP2));
                        instead.add(new VarInsnNode(Opcodes.ALOAD, 0));
                        instead.add(new FieldInsnNode(Opcodes.GETFIELD, receiver.name, "action", "L" + DECODER + ";"));
                        instead.add(new MethodInsnNode(Opcodes.INVOKEVIRTUAL, DECODER, "number", "()I"));
                        method.instructions.insert(call, instead);
                        method.instructions.remove(call);
                    }
                }
            }
            var writer = new ClassWriter(0);
            receiver.accept(writer);
            return writer.toByteArray();
        }
    }
}
