package dev.rowlock.dungeon;

import dev.rowlock.dungeon.bot.Autopilot;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.loadout.Quartermaster;
import dev.rowlock.dungeon.look.DungeonPresenter;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.steering.Action;
import java.util.List;
import java.util.Optional;

/** The dungeon game, whose id is {@code dungeon}. */
public final class DungeonGame implements Game<World> {
    /** Holds nothing, so one instance serves any number of simulations. */
    public DungeonGame() {}

    @Override
    public String id() {
        return "dungeon";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public int tickRate() {
        return Ticks.PER_SECOND;
    }

    @Override
    public List<LobbyOption> options() {
        return List.of(Mode.OPTION, Quartermaster.OPTION);
    }

    @Override
    public Content content() {
        return BuiltIn.CONTENT;
    }

    @Override
    public World define(Rules rules) {
        return new Assembly(rules).build();
    }

    @Override
    public Optional<Bot> bot(World world, int pilot, long seed) {
        return Optional.of(new Autopilot(world, pilot, seed));
    }

    @Override
    public Optional<Profile> profile(World world) {
        return world.characters().map(characters -> characters.profile);
    }

    @Override
    public Optional<Presenter> presenter(World world, Scene scene) {
        return Optional.of(new DungeonPresenter(world, scene));
    }

    @Override
    public List<Action> actions() {
        return DungeonPresenter.ACTIONS;
    }

    /** Read when first asked for. Sharing it also shares the records that simulations bind from it. */
    private static final class BuiltIn {
        static final Content CONTENT =
                Content.fromResources(DungeonGame.class, "content", Assembly.FILES.toArray(String[]::new));
    }
}
