package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.simulated.ImpairedTransport;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Option;

/** Makes one peer's link worse on purpose, in both directions. */
final class NetworkOptions {
    private static final int MAX_DELAY_MS = 60_000;

    @Option(
            names = "--net-delay",
            paramLabel = "MS",
            description = "Delay packets each way, so the round trip grows by twice this (default: ${DEFAULT-VALUE}).")
    private int delayMs;

    @Option(
            names = "--net-jitter",
            paramLabel = "MS",
            description = "Vary each delay by up to this (default: ${DEFAULT-VALUE}).")
    private int jitterMs;

    @Option(
            names = "--net-loss",
            paramLabel = "PERCENT",
            description = "Lose this share of packets each way (default: ${DEFAULT-VALUE}).")
    private double lossPercent;

    NetworkOptions(int delayMs, int jitterMs, double lossPercent) {
        this.delayMs = delayMs;
        this.jitterMs = jitterMs;
        this.lossPercent = lossPercent;
    }

    /** Checks the options now, so that no transport is opened only to be refused. */
    UnaryOperator<Transport> impairment() {
        if (!(lossPercent >= 0 && lossPercent <= 100)) {
            throw Failure.usage("--net-loss must be from 0 to 100, not " + lossPercent + ".");
        }
        LinkConditions conditions = LinkConditions.PERFECT
                .withDelay(Duration.ofMillis(Failure.requireRange("--net-delay", delayMs, 0, MAX_DELAY_MS)))
                .withJitter(Duration.ofMillis(Failure.requireRange("--net-jitter", jitterMs, 0, MAX_DELAY_MS)))
                .withLoss(lossPercent / 100);
        return conditions.equals(LinkConditions.PERFECT)
                ? UnaryOperator.identity()
                : inner -> new ImpairedTransport(
                        inner, conditions, ThreadLocalRandom.current().nextLong());
    }

    String describe() {
        String loss = BigDecimal.valueOf(lossPercent).stripTrailingZeros().toPlainString();
        return 2 * delayMs + " ms round trip, " + jitterMs + " ms jitter and " + loss + "% loss";
    }
}
