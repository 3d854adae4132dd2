package dev.rowlock.sim;

import dev.rowlock.sim.input.Command;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * A reason for time to stand still while commands go on, such as pilots choosing an upgrade.
 *
 * @param name what is being waited for
 * @param isNeeded asked after every row; it reads only state
 * @param timeout how long the host waits, not counting pauses
 * @param onTimeout a host command that ends the hold, issued after each timeout
 */
public record Hold(String name, BooleanSupplier isNeeded, Duration timeout, Command onTimeout) {}
