package dev.rowlock.cli.terminal;

import dev.rowlock.sim.frontend.Application;
import dev.rowlock.sim.frontend.Frontend;
import dev.rowlock.sim.frontend.RefusedException;
import java.io.IOException;

/** Draws on the process's own terminal, whatever its standard streams are redirected to. */
public final class TerminalFrontend implements Frontend {
    /** For {@link java.util.ServiceLoader}. */
    public TerminalFrontend() {}

    @Override
    public String name() {
        return "terminal";
    }

    @Override
    public boolean usesTerminal() {
        return true;
    }

    @Override
    public void run(Application application) throws RefusedException {
        try (Tty tty = Tty.open()) {
            new Shell(application, tty).run();
        } catch (IOException e) {
            throw new RefusedException("The terminal has gone away; open another to go on.", e);
        }
    }
}
