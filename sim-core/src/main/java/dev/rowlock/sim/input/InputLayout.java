package dev.rowlock.sim.input;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Declares a game's controls, which share 64 bits for each pilot. Fewer bits make less traffic. */
public final class InputLayout {
    private static final int MAX_CONTROL_BITS = 16;

    private final long[] inputs;
    private final Map<String, String> declarations = new LinkedHashMap<>();
    private final List<Axis> axes = new ArrayList<>();
    private final List<Button> buttons = new ArrayList<>();
    private final List<Press> presses = new ArrayList<>();
    private int usedBits;
    private long heldMask;
    private long pressMask;

    /** An empty layout, whose controls will read each pilot's input from the array. */
    public InputLayout(long[] inputs) {
        this.inputs = inputs;
    }

    /** Declares an axis from -1 to 1 in 2 to 16 bits. Zero and both ends are exact; 2 bits suit keys. */
    public Axis axis(String name, int bits) {
        return listed(axes, new Axis(held(name, "axis", bits, 2), bits, false));
    }

    /** Declares a direction in 1 to 16 bits. Each bit halves the step: 10 bits give 0.35 degrees. */
    public Axis angle(String name, int bits) {
        return listed(axes, new Axis(held(name, "angle", bits, 1), bits, true));
    }

    /** Declares a button that is held. */
    public Button button(String name) {
        return listed(buttons, new Button(held(name, "button", 1, 1)));
    }

    /** Declares a press. */
    public Press press(String name) {
        return press(name, 1);
    }

    /** Declares a press that carries an argument from 0 up to but not including {@code arguments}. */
    public Press press(String name, int arguments) {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(arguments);
        BitField field = allocate(name, "press of " + arguments, bits, 1);
        pressMask |= field.mask();
        return listed(presses, new Press(field, arguments));
    }

    /** The axes and angles, in declared order, for tools that make up input. */
    public List<Axis> axes() {
        return List.copyOf(axes);
    }

    /** The held buttons, in declared order. */
    public List<Button> buttons() {
        return List.copyOf(buttons);
    }

    /** The presses, in declared order. */
    public List<Press> presses() {
        return List.copyOf(presses);
    }

    /** The input bits that belong to axes and buttons. */
    public long heldMask() {
        return heldMask;
    }

    /** The input bits that belong to presses. */
    public long pressMask() {
        return pressMask;
    }

    /** Each control's name, kind and size, in the order of their bits. */
    public List<String> declarations() {
        return declarations.entrySet().stream().map(Object::toString).toList();
    }

    /** Text that differs whenever two layouts would read the same bits differently. */
    public String signature() {
        return declarations.toString();
    }

    private static <T> T listed(List<T> controls, T control) {
        controls.add(control);
        return control;
    }

    private BitField held(String name, String kind, int bits, int minBits) {
        BitField field = allocate(name, kind, bits, minBits);
        heldMask |= field.mask();
        return field;
    }

    private BitField allocate(String name, String kind, int bits, int minBits) {
        if (bits < minBits || bits > MAX_CONTROL_BITS) {
            throw new IllegalArgumentException(
                    "The control " + name + " needs " + minBits + " to 16 bits, not " + bits);
        }
        if (usedBits + bits > Long.SIZE) {
            throw new IllegalArgumentException(
                    "The control " + name + " does not fit in a pilot's 64 bits; send rare choices as commands");
        }
        if (declarations.putIfAbsent(name, kind + " in " + bits) != null) {
            throw new IllegalArgumentException("The control " + name + " is declared twice");
        }
        var field = new BitField(inputs, usedBits, bits);
        usedBits += bits;
        return field;
    }
}
