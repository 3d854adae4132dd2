package dev.rowlock.dungeon.gear;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.profile.Field;
import dev.rowlock.sim.state.FixedTable;

/** The help that each pilot has asked for with gear. A new pilot has none. */
public final class Aids extends FixedTable {
    /** 1 if gear nearby comes to the pilot. */
    public final int[] autoLoot = integer("autoLoot");
    /** 1 if the pilot wears each {@linkplain Outfit#isUpgrade upgrade} that they pick up. */
    public final int[] autoEquip = integer("autoEquip");
    /** How a pilot sets both. */
    public final Choice choose;

    Aids(Core core) {
        super(core.rules.state(), "gearAids", Pilots.SEATS);
        choose = core.rules.command(new Choice());
        core.enrolment.onEnrol(this::clearRow);
    }

    /** A pilot says which aids they want. */
    public final class Choice extends CommandType {
        private final Field loots = integer("autoLoot", 0, 1);
        private final Field equips = integer("autoEquip", 0, 1);

        private Choice() {
            super("chooseAids", Sender.PILOT);
        }

        /** Fills in a command of this type, and returns it. */
        public Command of(Command command, boolean wantsAutoLoot, boolean wantsAutoEquip) {
            return command.set(loots, wantsAutoLoot ? 1 : 0).set(equips, wantsAutoEquip ? 1 : 0);
        }

        @Override
        protected void apply(Command command) {
            autoLoot[command.sender()] = command.get(loots);
            autoEquip[command.sender()] = command.get(equips);
        }
    }
}
