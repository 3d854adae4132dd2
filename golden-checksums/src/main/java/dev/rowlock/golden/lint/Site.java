package dev.rowlock.golden.lint;

import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;

/** One instruction, as it runs in one phase. */
record Site(ClassNode owner, AbstractInsnNode instruction, Phase phase) {
    Site in(Phase other) {
        return new Site(owner, instruction, other);
    }

    String file() {
        String folder = owner.name.substring(0, owner.name.lastIndexOf('/') + 1);
        return owner.sourceFile == null ? owner.name + ".class" : folder + owner.sourceFile;
    }

    int line() {
        for (AbstractInsnNode node = instruction; node != null; node = node.getPrevious()) {
            if (node instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }
}
