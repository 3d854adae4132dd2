package dev.rowlock.net.transport.lan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class LanTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void everyBrowserOnAMachineListsAMatchUntilItFallsSilent() {
        var expected = new LanMatch("Ada's\ufffd[2J game", "pong 1", "ZZZZA", "127.0.0.1:4000");
        try (var one = LanBrowser.listen(LOOPBACK);
                var two = LanBrowser.listen(LOOPBACK)) {
            new Announcer(new InetSocketAddress(LOOPBACK, 4000), "ZZZZA", "Ada's\u001b[2J game", "pong 1").announce();

            while (!one.matches(0).contains(expected) || !two.matches(0).contains(expected)) {
                LockSupport.parkNanos(1_000_000);
            }

            assertTrue(one.matches(TimeUnit.SECONDS.toNanos(3)).contains(expected));
            assertEquals(-1, one.matches(TimeUnit.SECONDS.toNanos(4)).indexOf(expected));
        }
    }

    @Test
    void aHostOnLoopbackIsAnnouncedAndListedOnlyThere() {
        assertEquals(List.of(LOOPBACK), Interfaces.audienceOf(LOOPBACK));
        assertEquals(List.of(LOOPBACK), Interfaces.addressesOf(LOOPBACK));
    }

    @Test
    void theLongestAnnouncementFitsOneDatagram() {
        String rockets = "\uD83D\uDE80".repeat(500);

        assertTrue(Announcement.write(1, "ABCDE", rockets, rockets).length <= Announcement.MAX_BYTES);
    }

    @Property(seed = "1", tries = 300)
    void aCutAnnouncementIsIgnoredAndAnAlteredOneIsStillText(
            @ForAll @IntRange(max = 25) int index, @ForAll byte value) {
        byte[] datagram = Announcement.write(4000, "ABCDE", "name", "build");
        assertEquals(Optional.empty(), Announcement.read(datagram, index, LOOPBACK));

        datagram[index] = value;

        Announcement.read(datagram, datagram.length, LOOPBACK)
                .ifPresent(match -> assertTrue(match.toString().chars().noneMatch(Character::isISOControl)));
    }
}
