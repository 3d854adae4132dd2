package dev.rowlock.cli;

import dev.rowlock.sim.frontend.Application;
import dev.rowlock.sim.frontend.Frontend;
import dev.rowlock.sim.frontend.RefusedException;
import java.util.function.Supplier;

/** A frontend that is whatever the test on this thread says. */
public final class ScriptedFrontend implements Frontend {
    private static final ThreadLocal<Script> SCRIPT = new ThreadLocal<>();

    public ScriptedFrontend() {}

    /** Runs a command that has {@code --frontend scripted}. What fails in the script fails the test. */
    static Outcome during(Supplier<Outcome> command, Script script) {
        var failures = new AssertionError[1];
        SCRIPT.set(application -> {
            try {
                script.run(application);
            } catch (AssertionError e) {
                failures[0] = e;
            }
        });
        Outcome outcome = command.get();
        if (failures[0] != null) {
            throw failures[0];
        }
        return outcome;
    }

    @Override
    public String name() {
        return "scripted";
    }

    @Override
    public void run(Application application) throws RefusedException {
        SCRIPT.get().run(application);
    }

    interface Script {
        void run(Application application) throws RefusedException;
    }
}
