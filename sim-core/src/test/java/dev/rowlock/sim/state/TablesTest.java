package dev.rowlock.sim.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import org.junit.jupiter.api.Test;

class TablesTest {
    private final Sample sample = new Sample(1);
    private final Sample.Crowd crowd = sample.crowd;
    private final Sample.Things things = sample.things;

    @Test
    void aFullTableRefusesAndCountsTheRefusalInTheState() {
        for (int i = 0; i < 16; i++) {
            crowd.add();
            things.add();
        }
        long before = sample.state.checksum();

        assertEquals(Table.NO_ROW, crowd.add());

        assertEquals(1, crowd.refusals());
        assertEquals(8, things.refusals());
        assertTrue(before != sample.state.checksum());
    }

    @Test
    void aDenseRowKeepsItsIdWhenItMovesAndANewRowIsBlank() {
        for (int i = 0; i < 3; i++) {
            crowd.x[crowd.add()] = 10 + i;
        }

        crowd.remove(0);

        assertEquals(12, crowd.x[crowd.rowOf(3)]);
        assertEquals(Table.NO_ROW, crowd.rowOf(1));
        int row = crowd.add();
        assertEquals(0, crowd.x[row]);
        assertEquals(4, crowd.id[row]);
        assertThrows(IndexOutOfBoundsException.class, () -> crowd.remove(3));
    }

    @Test
    void aStaleHandleNeverResolvesEvenWhenItsSlotRunsOutOfGenerations() {
        var large = new Sample.Things(new State(1), SlotTable.MAX_CAPACITY / 4);
        var handles = new HashSet<Integer>();
        for (int i = 0; i < 20_000; i++) {
            int slot = large.add();
            assertTrue(large.handleOf(slot) > 0 && handles.add(large.handleOf(slot)));
            large.remove(slot);
        }

        int live = large.add();

        assertEquals(2, live, "two slots have retired");
        assertEquals(live, large.slotOf(large.handleOf(live)));
        handles.forEach(stale -> assertEquals(Table.NO_ROW, large.slotOf(stale)));
    }

    @Test
    void zeroAndMadeUpHandlesResolveToNothing() {
        things.add();
        for (int handle : new int[] {0, -1, 1, 7, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
            assertEquals(Table.NO_ROW, things.slotOf(handle));
        }
        things.clear();
        assertThrows(IllegalArgumentException.class, () -> things.remove(0));
    }

    @Test
    void aListIsBoundedKeepsItsOrderAndForgetsWhatWasRemoved() {
        int slot = things.add();
        things.bag.add(slot, 1);
        things.bag.add(slot, 0);
        long withTwo = sample.state.checksum();
        things.bag.clear(slot);
        for (int value : new int[] {1, 5, 0}) {
            assertTrue(things.bag.add(slot, value));
        }
        assertFalse(things.bag.add(slot, 1));

        things.bag.remove(slot, 1);

        assertEquals(withTwo, sample.state.checksum());
        assertThrows(IndexOutOfBoundsException.class, () -> things.bag.get(slot, 2));
    }

    @Test
    void mistakesInDeclarationsAreNamed() {
        assertMessage("A table named crowd is already declared", () -> new Sample.Crowd(sample.state, 1));
        assertMessage("random.dice is declared twice", () -> sample.state.random("dice"));
        assertMessage("'a.b' is not a name", () -> sample.state.random("a.b"));
        assertMessage("needs a capacity from 1", () -> new Sample.Crowd(new State(1), 0));
        sample.state.schema();
        assertMessage("too late to declare late", () -> sample.state.random("late"));
    }

    private static void assertMessage(String part, Runnable mistake) {
        String message = assertThrows(RuntimeException.class, mistake::run).getMessage();
        assertTrue(message.contains(part), message);
    }
}
