package dev.rowlock.golden.lint;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Type;

/**
 * A call, with what each argument can be.
 *
 * @param arguments beginning with the receiver, if there is one
 */
record Call(Site site, String owner, String name, String descriptor, List<Set<Origin>> arguments) {
    /** The form that patterns match, such as {@code java/lang/Math.abs(I)I}. */
    String signature() {
        return owner + "." + name + descriptor;
    }

    boolean hasReceiver() {
        return arguments.size() > Type.getArgumentCount(descriptor);
    }

    /** The type that the method declares for one of {@link #arguments}. */
    String declaredType(int argument) {
        int parameter = hasReceiver() ? argument - 1 : argument;
        return parameter < 0 ? owner : Type.getArgumentTypes(descriptor)[parameter].getInternalName();
    }

    Call on(String otherOwner, Set<Origin> receivers) {
        return new Call(site, otherOwner, name, descriptor, prepend(receivers, arguments.subList(1, arguments.size())));
    }

    static List<Set<Origin>> prepend(Set<Origin> receivers, List<Set<Origin>> others) {
        var all = new ArrayList<>(others);
        all.add(0, receivers);
        return all;
    }
}
