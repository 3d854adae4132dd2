package dev.rowlock.net;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Shortens long tests, except under {@code -Dslow}. As a hook, it leaves each property a sixteenth of its tries. */
public final class QuickSlice implements AroundPropertyHook {
    private static final int SHARE = 16;
    private static final int FEWEST = 2;

    public static int of(int whole, int slice) {
        return Boolean.getBoolean("slow") ? whole : slice;
    }

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        context.attributes()
                .tries()
                .filter(tries -> tries > FEWEST)
                .ifPresent(tries -> context.attributes().setTries(of(tries, Math.max(FEWEST, tries / SHARE))));
        return property.execute();
    }
}
