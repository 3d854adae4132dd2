package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.loadout.Mount;
import dev.rowlock.dungeon.weapon.Fault;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;

/** Swaps a bot's second starter weapon for another outside Delve, by seat, so that a party of bots is varied. */
final class Outfitter {
    private final World world;
    private final Arsenal arsenal;
    private final Command command;
    private final int pilot;
    private boolean hasChosen;

    Outfitter(World world, int pilot) {
        this.world = world;
        this.pilot = pilot;
        arsenal = world.arsenal();
        command = arsenal.choose.newCommand();
    }

    /** It chooses once, and leaves alone a second weapon that a player has changed. */
    void chooseIfDue(Intent intent) {
        if (hasChosen || world.core().mode == Mode.DELVE || !arsenal.quartermaster.serves(pilot)) {
            return;
        }
        hasChosen = true;
        int weapon = pilot % arsenal.armoury.weapons.size();
        if (arsenal.loadouts.secondWeapon[pilot] == arsenal.armoury.secondStarter
                && arsenal.quartermaster.faultOf(pilot, Mount.SECOND_WEAPON, weapon) == Fault.NONE) {
            intent.send(arsenal.choose.fill(command, Mount.SECOND_WEAPON, weapon));
        }
    }
}
