package dev.rowlock.dungeon.loot;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** A pilot moves one of their own items to their first empty place in another pack. */
public final class TransferCommand extends ItemCommand {
    private final Pack to;
    private final IntPredicate isAllowed;
    private final IntConsumer moved;

    /** Declares it for the pilots that a rule lets through. The listener is told of the pilot after each move. */
    public TransferCommand(String name, Pack from, Pack to, IntPredicate isAllowed, IntConsumer moved) {
        super(name, from);
        this.to = to;
        this.isAllowed = isAllowed;
        this.moved = moved;
    }

    @Override
    protected boolean allows(int pilot, int row) {
        return isAllowed.test(pilot) && to.isFor(from.kind[row]) && to.hasRoom(pilot);
    }

    @Override
    protected void perform(int pilot, int row) {
        to.receive(pilot, from, row);
        moved.accept(pilot);
    }
}
