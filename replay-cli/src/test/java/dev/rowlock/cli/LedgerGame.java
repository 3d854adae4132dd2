package dev.rowlock.cli;

import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.input.Button;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileLayout;
import dev.rowlock.sim.profile.ProfileRules;
import dev.rowlock.sim.state.FixedTable;
import java.util.List;
import java.util.Optional;

/** Every tick is a transaction: each character earns a coin and a receipt. One mode prints the first pilot's coins. */
public final class LedgerGame implements Game<LedgerGame.World> {
    public LedgerGame() {}

    @Override
    public String id() {
        return "ledger";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public List<LobbyOption> options() {
        return List.of(new LobbyOption("mode", List.of("lasting", "prints", "brief")));
    }

    @Override
    public World define(Rules rules) {
        var world = new World(rules);
        rules.command(world.profile.command());
        rules.onJoin(world.profile::vacate);
        rules.system("earn", world::earn);
        return world;
    }

    @Override
    public Optional<Profile> profile(World world) {
        return world.mode.equals("brief") ? Optional.empty() : Optional.of(world.profile);
    }

    @Override
    public Optional<Bot> bot(World world, int pilot, long seed) {
        return Optional.of(intent -> {});
    }

    public static final class World extends FixedTable implements ProfileRules {
        public final int[] coins = integer("coins");
        public final Press die;
        public final Button rest;
        public final Profile profile;
        private final int[] receipts = integer("receipts");
        private final Rules rules;
        private final String mode;

        World(Rules rules) {
            super(rules.state(), "ledger", Row.MAX_PILOTS);
            this.rules = rules;
            mode = rules.option("mode");
            die = rules.input().press("die");
            rest = rules.input().button("rest");
            var layout = new ProfileLayout();
            var savedCoins = layout.number("coins", coins, 0, 1_000_000);
            var savedReceipts = layout.number("receipts", receipts, 0, 1_000_000);
            layout.require("it has coins with no receipt", sheet -> sheet.get(savedCoins) == sheet.get(savedReceipts));
            profile = new Profile(rules.state(), layout, this);
        }

        @Override
        public int maxLiving() {
            return 5;
        }

        @Override
        public boolean mayEnter(int pilot, boolean isSwap) {
            return true;
        }

        @Override
        public void reset(int pilot) {
            clearRow(pilot);
        }

        @Override
        public void entered(int pilot, long entropy) {}

        private void earn() {
            for (int pilot = 0; pilot < Row.MAX_PILOTS; pilot++) {
                if (die.wasPressed(pilot)) {
                    profile.retire(pilot);
                    reset(pilot);
                } else if (profile.isCharacter(pilot) && rules.isPresent(pilot) && !rest.isHeld(pilot)) {
                    coins[pilot]++;
                    receipts[pilot]++;
                }
            }
            if (mode.equals("prints") && profile.isCharacter(0)) {
                System.out.println("coins " + coins[0] + ".");
            }
        }
    }
}
