package sample;

import dev.rowlock.sim.*;
import dev.rowlock.sim.input.*;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.*;
import dev.rowlock.sim.space.Grid;
import dev.rowlock.sim.state.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

// The lint must report exactly the lines that end in a comment, under the rules that the comment names.

class Board extends FixedTable {
    final int[] x = fixed("x");

    Board(Rules rules) { super(rules.state(), "board", 8); }
}

enum Suit { RED, BLACK }

abstract class Base implements Game<Board> {
    public String id() { return "sample"; }
    public int rulesVersion() { return 1; }

    public Board define(Rules rules) {
        var board = new Board(rules);
        declare(rules, board);
        return board;
    }

    abstract void declare(Rules rules, Board board);
}

class FloatsInASystem extends Base {
    void declare(Rules rules, Board board) {
        rules.system("a", () -> board.x[0] = (int) (board.x[0] * 0.9f)); // floating-point
        rules.system("b", () -> board.x[0] = (int) Fixed.toDouble(board.x[1])); // floating-point
        rules.system("c", () -> board.x[0] = (int) Math.sqrt(board.x[1])); // floating-point
    }
}

class FloatsInACommand extends Base {
    void declare(Rules rules, Board board) {
        rules.command(new CommandType("half", CommandType.Sender.PILOT) {
            protected boolean isValid(Command command) {
                return board.x[0] > 0.5; // floating-point
            }

            protected void apply(Command command) {
                board.x[0] *= 0.5; // floating-point
            }
        });
    }
}

class FloatsInHooksAndHolds extends Base {
    void declare(Rules rules, Board board) {
        rules.onJoin(pilot -> board.x[pilot] *= 0.5); // floating-point
        rules.onLeave(pilot -> board.x[pilot] *= 0.5); // floating-point
        rules.onReturn(pilot -> board.x[pilot] *= 0.5); // floating-point
        rules.onResume(() -> board.x[0] *= 0.5); // floating-point
        rules.hold("h", () -> board.x[0] > 0.5, Duration.ZERO, null); // floating-point
    }
}

class FloatsBehindInterfaces extends Base {
    interface Drag {
        int of(int speed);

        default int twice(int speed) { return of(of(speed)); }
    }

    static class Air implements Drag {
        public int of(int speed) { return (int) (speed * 0.9); } // floating-point
    }

    static int water(int speed) { return (int) (speed * 0.5); } // floating-point

    void declare(Rules rules, Board board) {
        List<Drag> drags = new ArrayList<>();
        drags.add(Optional.of(0).map(zero -> (Supplier<Drag>) Air::new).get().get());
        drags.add(FloatsBehindInterfaces::water);
        Map<String, Runnable> steps = new LinkedHashMap<>();
        steps.put("drag", () -> drags.forEach(drag -> board.x[0] = drag.twice(board.x[0])));
        for (var step : steps.entrySet()) {
            rules.system(step.getKey(), step.getValue());
        }
    }
}

class FloatsInCallbacks extends Base {
    record Unit(int x) implements Comparable<Unit> {
        public int compareTo(Unit other) { return (int) Math.signum(x - other.x); } // floating-point
    }

    void declare(Rules rules, Board board) {
        IntConsumer first = pilot -> board.x[pilot] *= 0.5; // floating-point
        rules.onJoin(first.andThen(pilot -> board.x[pilot] *= 0.1)); // floating-point
        rules.system("sort", () -> Arrays.sort(new Unit[] {new Unit(1), new Unit(2)}));
        var grid = new Grid(null, 8);
        rules.system("hit", () -> grid.firstHit(0, 0, 1, 1, 1, row -> board.x[row] > 0.5)); // floating-point
    }
}

class FloatsInContent extends Base {
    sealed interface Spell {
        int power();
    }

    record Fire(int heat) implements Spell {
        public int power() { return (int) (heat * 1.5); } // floating-point
    }

    void declare(Rules rules, Board board) {
        Spell spell = rules.content().read("spell.json", Spell.class);
        rules.system("cast", () -> board.x[0] = spell.power());
    }
}

class TableFromPlatformMath extends Base {
    static final int SINE = (int) (Math.sin(1) * Fixed.ONE); // platform-math

    void declare(Rules rules, Board board) {
        board.x[0] = (int) Math.pow(3, 2.5); // platform-math
        rules.system("a", () -> board.x[0] += SINE);
    }
}

class Clocks extends Base {
    void declare(Rules rules, Board board) {
        board.x[0] = (int) System.currentTimeMillis(); // clock
        rules.system("a", () -> board.x[0] = Instant.now().getNano()); // clock
        LongSupplier clock = System::nanoTime; // clock
        rules.system("b", () -> board.x[0] = (int) clock.getAsLong());
    }
}

class UnseededRandomness extends Base {
    void declare(Rules rules, Board board) {
        board.x[0] = (int) (Math.random() * 6); // randomness
        rules.system("a", () -> board.x[0] = new Random().nextInt()); // randomness
        rules.system("b", () -> board.x[0] = ThreadLocalRandom.current().nextInt()); // randomness
        rules.system("c", () -> Collections.shuffle(new ArrayList<>())); // randomness
    }
}

class IdentityHashes extends Base {
    record Card(Suit suit) {} // identity-hash

    void declare(Rules rules, Board board) {
        rules.system("a", () -> board.x[0] = System.identityHashCode(board)); // identity-hash
        rules.system("b", () -> board.x[0] = board.hashCode()); // identity-hash
        rules.system("c", () -> board.x[0] = Suit.RED.hashCode()); // identity-hash
        rules.system("d", () -> board.x[0] = Objects.hash(1, Suit.RED)); // identity-hash
        rules.system("e", () -> board.x[0] = new Object().hashCode()); // identity-hash
        rules.system("f", () -> board.x[0] = board.x.hashCode()); // identity-hash
        rules.system("g", () -> board.x[0] = new Card(Suit.RED).hashCode());
    }
}

class HashOrder extends Base {
    static final Set<Integer> PRIMES = Set.of(2, 3, 5);
    static final Map<Suit, Integer> WORTH = Map.of(Suit.RED, 1, Suit.BLACK, 2);
    static final Set<Suit> SUITS = new HashSet<>(List.of(Suit.values()));

    void declare(Rules rules, Board board) {
        var units = new HashMap<Object, Integer>(); // hash-order
        var primes = new ArrayList<>(PRIMES); // hash-order
        var evens = Stream.of(2, 4).collect(Collectors.toSet());
        rules.system("a", () -> {
            for (int worth : WORTH.values()) { // hash-order
                board.x[0] = worth;
            }
            SUITS.forEach(suit -> board.x[0] = suit.ordinal()); // hash-order
            board.x[0] = evens.iterator().next(); // hash-order
        });
    }
}

class Threads extends Base {
    void declare(Rules rules, Board board) {
        rules.system("a", () -> new Thread(() -> board.x[0]++).start()); // threads
        rules.system("b", () -> CompletableFuture.runAsync(() -> board.x[0]++)); // threads
        rules.system("c", () -> IntStream.range(0, 8).parallel().forEach(i -> board.x[0] += i)); // threads
    }
}

class InputAndOutput extends Base {
    void declare(Rules rules, Board board) {
        board.x[0] = Integer.getInteger("start"); // io
        rules.system("a", () -> board.x[0] = Files.exists(Path.of("cheat")) ? 1 : 0); // io
        rules.system("b", () -> System.out.println(board.x[0])); // io
    }
}

class MutableStatics extends Base {
    static int ticks;
    static final int[] SCRATCH = new int[1];
    static final Random DICE = new Random(1);
    static final List<Board> BOARDS = new ArrayList<>();
    @Derived static final AtomicInteger IDS = new AtomicInteger();
    Board current;

    void declare(Rules rules, Board board) {
        current = board; // mutable-static
        BOARDS.add(board); // mutable-static
        rules.system("a", () -> ticks++); // mutable-static
        rules.system("b", () -> SCRATCH[0]++); // mutable-static
        rules.system("c", () -> board.x[0] = DICE.nextInt()); // mutable-static
        rules.system("d", () -> board.x[0] = IDS.incrementAndGet()); // mutable-static
    }
}

class UndeclaredState extends Base {
    static class Cooldowns implements Runnable {
        final int[] waits = new int[8];
        final int[][] grid = new int[8][8];
        final Deque<Integer> orders = new ArrayDeque<>();
        final Random dice = new Random(1);
        int ticks;

        public void run() {
            ticks++; // undeclared-state
            waits[0]++; // undeclared-state
            grid[0][0]++; // undeclared-state
            Arrays.fill(waits, 0); // undeclared-state
            System.arraycopy(new int[8], 0, waits, 0, 8); // undeclared-state
            orders.add(1); // undeclared-state
            dice.nextInt(); // undeclared-state
            bump(waits);
        }

        static void bump(int[] values) {
            values[0]++; // undeclared-state
        }
    }

    record Spec(int[] costs) {}

    void declare(Rules rules, Board board) {
        rules.system("a", new Cooldowns());
        int[] captured = {0};
        rules.system("b", () -> captured[0]++); // undeclared-state
        Spec spec = rules.content().read("spec.json", Spec.class);
        rules.system("c", () -> spec.costs()[0]++); // undeclared-state
    }
}

class UncheckedCode extends Base {
    static native int roll();

    void declare(Rules rules, Board board) {
        rules.system("a", () -> board.x[0] = roll()); // unchecked-code
        rules.system("b", () -> ServiceLoader.load(Runnable.class)); // unchecked-code
        rules.system("c", () -> board.x[0] = Deleted.roll()); // unchecked-code
    }
}

class Deleted {
    static int roll() { return 4; }
}

class OnlookersWithFloats extends Base {
    static int frames;

    interface Curve {
        int at(int x);
    }

    static int follow(Curve curve, int x) { return curve.at(x); }

    void declare(Rules rules, Board board) {
        rules.system("a", () -> board.x[0] = follow(x -> x / 2, board.x[0]));
    }

    public Optional<Bot> bot(Board board, int pilot, long seed) {
        return Optional.of(intent -> follow(x -> (int) (x * Math.random()), board.x[pilot]));
    }

    public void sketch(Board board, Sketch sketch) {
        sketch.heading(text -> text.append(Fixed.toFloat(board.x[0])).append(System.nanoTime() / ++frames));
    }

    public Optional<Presenter> presenter(Board board, Scene scene) {
        class Wobble implements Curve {
            public int at(int x) { return (int) Math.sin(x); }
        }
        follow(new Wobble(), board.x[0]);
        return super.presenter(board, scene);
    }
}

class TablesAndSetUp extends Base {
    static final int[] SINES = new int[256];
    static final Map<Suit, Integer> WORTH = Map.of(Suit.RED, 1, Suit.BLACK, 2);
    static final Map<String, Integer> COSTS = new HashMap<>();

    static {
        Arrays.setAll(SINES, i -> (int) (StrictMath.sin(i / 40.0) * Fixed.ONE));
        COSTS.put("wall", 3);
    }

    static void count(int[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = i;
        }
    }

    void declare(Rules rules, Board board) {
        int[] steps = new int[8];
        count(steps);
        List<Integer> speeds = Stream.of(1, 2).map(speed -> (int) (speed * 1.5)).toList();
        System.out.println("Set up");
        rules.system("a", () -> {
            count(board.x);
            board.x[0] = SINES[steps[1]] + WORTH.get(Suit.RED) + COSTS.get("wall") + speeds.get(0);
            board.x[1] = Objects.hash("wall", board.x[0]) + Arrays.hashCode(board.x);
            for (Suit suit : Suit.values()) {
                switch (suit) {
                    case RED -> board.x[2]++;
                    case BLACK -> board.x[3]++;
                }
            }
        });
    }
}

class DerivedAndTemporaryValues extends Base {
    static class Point {
        int x;
    }

    static class Search implements Runnable {
        @Derived final int[][] distances = new int[8][8];
        @Derived final List<Integer> open = new ArrayList<>();
        @Derived final Point nearest = new Point();
        @Derived int best;

        public void run() {
            Arrays.fill(distances[0], 0);
            distances[1][1] = best = 1;
            open.clear();
            nearest.x = 1;
            new Point().x = 2;
            int[] local = new int[1];
            local[0]++;
        }
    }

    void declare(Rules rules, Board board) {
        rules.system("a", new Search());
    }
}
