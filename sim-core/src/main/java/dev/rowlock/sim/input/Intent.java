package dev.rowlock.sim.input;

/**
 * What one pilot wants, as a device or a bot states it. Axes and buttons keep their values until they
 * are set again; presses and commands are queued in the order of the calls.
 */
public final class Intent {
    private final Actions actions;
    private long held;

    /** An intent at rest, which hands its presses and commands on at once. */
    public Intent(Actions actions) {
        this.actions = actions;
    }

    /** Moves an axis to a fixed-point value or an angle. The value is clamped or wrapped, then quantised. */
    public void set(Axis axis, int value) {
        held = axis.write(held, value);
    }

    /** Holds a button down or lets it go. */
    public void set(Button button, boolean down) {
        held = button.write(held, down);
    }

    /** Centres every axis and lets every button go. */
    public void release() {
        held = 0;
    }

    /** Queues a press. Returns false if it was not taken, as during a hold or when the queue is full. */
    public boolean press(Press press) {
        return press(press, 0);
    }

    /** Queues a press with its argument. Returns false if it was not taken. */
    public boolean press(Press press, int argument) {
        return actions.press(press.bitsFor(argument));
    }

    /** Queues a copy of the command, which can be reused at once. Returns false if it was not taken. */
    public boolean send(Command command) {
        return actions.send(command);
    }

    /** The axes and buttons as input bits. */
    public long heldBits() {
        return held;
    }

    /** Where an intent's presses and commands go: into a match, or straight into a row in a test. */
    public interface Actions {
        /** Takes one press, as input bits, or returns false. */
        boolean press(long bits);

        /** Takes a copy of a command, or returns false. */
        boolean send(Command command);
    }
}
