package dev.rowlock.sim;

import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The host command that patches content, and the table that keeps the patch. A patch is all that differs from the
 * setup's content, as JSON packed four bytes to a word. Being state, it travels in every snapshot and keyframe.
 */
final class Patches extends CommandType {
    private static final int MAX_BYTES = 32_000;
    private static final int MAX_WORDS = MAX_BYTES / Integer.BYTES;

    private final ListField words = integers("words", MAX_WORDS, Integer.MIN_VALUE, Integer.MAX_VALUE);
    private final Words table;
    private final MatchTable match;
    private final Function<int[], Content> trial;

    /** The trial gives the content under a patch, or throws a {@link ContentException} if the game refuses it. */
    Patches(Rules rules, Function<int[], Content> trial) {
        super("patch", Sender.HOST);
        this.trial = trial;
        table = new Words(rules.state());
        match = rules.match;
        rules.commands.declare(this);
    }

    static int[] wordsOf(byte[] json) {
        if (json.length > MAX_BYTES) {
            throw ContentException.ofWhole("its changes since the match began take " + json.length
                    + " bytes, and a patch holds " + MAX_BYTES + ", so start a new match with it");
        }
        var words = new int[(json.length + Integer.BYTES - 1) / Integer.BYTES];
        byte[] padded = Arrays.copyOf(json, words.length * Integer.BYTES);
        Arrays.fill(padded, json.length, padded.length, (byte) ' ');
        ByteBuffer.wrap(padded).asIntBuffer().get(words);
        return words;
    }

    static byte[] bytesOf(int[] words) {
        ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES);
        bytes.asIntBuffer().put(words);
        return bytes.array();
    }

    boolean holds(int[] patch) {
        return Arrays.equals(table.word, 0, table.size(), patch, 0, patch.length);
    }

    int[] held() {
        return Arrays.copyOf(table.word, table.size());
    }

    Command command(int[] patch) {
        Command command = newCommand();
        Arrays.stream(patch).forEach(word -> command.add(words, word));
        return command;
    }

    @Override
    protected boolean isValid(Command command) {
        try {
            var unused = trial.apply(patchIn(command));
            return true;
        } catch (ContentException e) {
            return false;
        }
    }

    @Override
    protected void apply(Command command) {
        int[] patch = patchIn(command);
        match.content[0] = trial.apply(patch).hash();
        table.clear();
        for (int word : patch) {
            table.word[table.add()] = word;
        }
    }

    private int[] patchIn(Command command) {
        return IntStream.range(0, command.size(words))
                .map(i -> command.get(words, i))
                .toArray();
    }

    private static final class Words extends DenseTable {
        final int[] word = integer("word");

        Words(State state) {
            super(state, "contentPatch", MAX_WORDS);
        }
    }
}
