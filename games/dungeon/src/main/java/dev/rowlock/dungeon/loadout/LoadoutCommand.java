package dev.rowlock.dungeon.loadout;

import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.weapon.Fault;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.profile.Field;

/** A pilot changes one part of their own loadout. */
public final class LoadoutCommand extends CommandType {
    private final Field mount = integer("mount", 0, Mount.ALL.size() - 1);
    private final Field choice;
    private final Quartermaster quartermaster;

    /** Declares the fields. */
    public LoadoutCommand(Quartermaster quartermaster, Armoury armoury) {
        super("loadout", Sender.PILOT);
        this.quartermaster = quartermaster;
        int mostChoices = Math.max(armoury.weapons.size(), Math.max(armoury.mods.size(), armoury.perks.size()));
        choice = integer("choice", Armoury.NONE, mostChoices - 1);
    }

    /** Fills in a command of this type with a number in the armoury or {@link Armoury#NONE}, and returns it. */
    public Command fill(Command command, Mount part, int number) {
        return command.set(mount, Mount.ALL.indexOf(part)).set(choice, number);
    }

    @Override
    protected boolean isValid(Command command) {
        return quartermaster.serves(command.sender())
                && quartermaster.faultOf(command.sender(), Mount.ALL.get(command.get(mount)), command.get(choice))
                        == Fault.NONE;
    }

    @Override
    protected void apply(Command command) {
        quartermaster.change(command.sender(), Mount.ALL.get(command.get(mount)), command.get(choice));
    }
}
