package dev.rowlock.sim;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.state.TableSchema;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What one call of {@link Game#define} made, from the setup's content under one patch. */
final class Definition<W> {
    private static final int[] NO_PATCH = {};

    final Rules rules;
    final W world;
    final Runnable[] systems;
    final RulesIdentity identity;

    private final Game<W> game;
    private final Setup setup;
    private final int[] patch;
    private final @Nullable Patches patches;

    // A patch is tried when it is made, and again when it is applied, before its definition is needed.
    private @Nullable Definition<W> lastTried;

    Definition(Game<W> game, Setup setup, Helper helper) {
        this(game, setup, helper, setup.content(), NO_PATCH);
    }

    private Definition(Game<W> game, Setup setup, Helper helper, Content content, int[] patch) {
        this.game = game;
        this.setup = setup;
        this.patch = patch;
        rules = new Rules(game, setup.withContent(content), helper);
        world = game.define(rules);
        rules.endDefinition();
        patches = content.fileNames().isEmpty()
                ? null
                : new Patches(rules, words -> under(words).rules.content());
        systems = rules.systems.values().toArray(Runnable[]::new);
        identity = new RulesIdentity(game.id(), game.rulesVersion(), schemaHash(), RulesIdentity.BEHAVIOUR_VERSION);
    }

    /** This, unless its state now holds another patch: then the definition for that patch, with the same state. */
    Definition<W> current() {
        if (patches == null || patches.holds(patch)) {
            return this;
        }
        Definition<W> next;
        try {
            next = under(patches.held());
        } catch (ContentException e) {
            // Only a damaged state holds such a patch. Checksums report it; the rules must still follow from the state.
            next = new Definition<>(game, setup, rules.helper(), setup.content(), patches.held());
        }
        next.rules.state().restore(rules.state());
        return next;
    }

    Command patchTo(Content content) {
        int[] words = Patches.wordsOf(changesTo(content));
        if (patches == null) {
            throw ContentException.ofWhole("this game has none to change");
        }
        under(words);
        return patches.command(words);
    }

    // A misspelt key is a new key too, but a new match would not take it either, so the game's own refusal comes first.
    private byte[] changesTo(Content content) {
        try {
            return setup.content().changesTo(content);
        } catch (ContentException reshaped) {
            var unused =
                    ContentException.blaming(() -> new Definition<>(game, setup.withContent(content), Helper.NONE));
            throw reshaped;
        }
    }

    private Definition<W> under(int[] words) {
        if (lastTried == null || !Arrays.equals(lastTried.patch, words)) {
            Content content = setup.content().changedBy(Patches.bytesOf(words));
            Definition<W> tried =
                    ContentException.blaming(() -> new Definition<>(game, setup, rules.helper(), content, words));
            requireSameDeclarations(tried);
            lastTried = tried;
        }
        return lastTried;
    }

    private void requireSameDeclarations(Definition<W> other) {
        List<TableSchema> theirs = other.rules.state().schema().tables();
        for (TableSchema table : rules.state().schema().tables()) {
            if (!theirs.contains(table)) {
                throw needsNewMatch("the size or the names of the table " + table.name());
            }
        }
        if (!other.identity.equals(identity) || !other.outline().equals(outline())) {
            throw needsNewMatch("which tables, controls, commands, tunables, events or systems the game has");
        }
    }

    private static ContentException needsNewMatch(String what) {
        return ContentException.ofWhole("this change alters " + what + ", so start a new match with it");
    }

    /** What the identity leaves out, and observers of a running simulation rely on. */
    private List<?> outline() {
        return List.of(
                List.copyOf(rules.systems.keySet()),
                rules.eventTypes.stream().map(EventType::name).toList());
    }

    // A name-based UUID is the JDK's one-call digest of some bytes.
    private long schemaHash() {
        String rest =
                rules.input().signature() + rules.commands.signature() + rules.tunables.signature() + game.tickRate();
        UUID ofState = UUID.nameUUIDFromBytes(rules.state().schema().toBytes());
        return UUID.nameUUIDFromBytes((ofState + rest).getBytes(UTF_8)).getLeastSignificantBits();
    }
}
