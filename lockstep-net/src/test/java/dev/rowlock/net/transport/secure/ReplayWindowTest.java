package dev.rowlock.net.transport.secure;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ReplayWindowTest {
    @Property(seed = "1", tries = 300)
    void aNumberPassesOnceAndOnlyIfItIsAmongTheLast64(@ForAll List<@IntRange(min = -2, max = 200) Integer> numbers) {
        var window = new ReplayWindow();
        var passed = new TreeSet<>(List.of(-1));

        for (int number : numbers) {
            boolean expected = number >= 0 && number > passed.last() - 64 && passed.add(number);
            assertEquals(expected, window.isNew(number));
            if (expected) {
                window.add(number);
            }
        }
    }
}
