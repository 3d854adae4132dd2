package dev.rowlock.net.match;

import java.util.HexFormat;

/**
 * A joiner's state parted from the host's. Both peers report it alike.
 *
 * @param joiner the names of the joiner's pilots
 * @param tick the first tick whose checksum or chain differed
 * @param lastAgreedTick the checksum before it; the cause lies after this tick, or in a hold at it
 * @param hostChecksum the host's state at {@code tick}
 * @param joinerChecksum the joiner's; equal to the host's when the value that differed has been overwritten since
 * @param hostBuild what the host was running
 * @param joinerBuild what the joiner was running
 */
public record Desync(
        String joiner,
        int tick,
        int lastAgreedTick,
        long hostChecksum,
        long joinerChecksum,
        Build hostBuild,
        Build joinerBuild) {

    /** One plain sentence for a player or a log. */
    public String message() {
        HexFormat hex = HexFormat.of();
        String evidence = hostChecksum == joinerChecksum
                ? "a value differed and was overwritten"
                : "checksum " + hex.toHexDigits(joinerChecksum) + ", the host's " + hex.toHexDigits(hostChecksum);
        String builds =
                hostBuild.equals(joinerBuild) ? "" : "; the builds differ: " + joinerBuild + " and " + hostBuild;
        return joiner + " went out of step with the host between ticks " + lastAgreedTick + " and " + tick + " ("
                + evidence + builds + "), so keep both replays for the game's makers.";
    }
}
