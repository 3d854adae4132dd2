package dev.rowlock.golden.dungeon;

import dev.rowlock.dungeon.champion.Affix;
import dev.rowlock.dungeon.champion.Packs;
import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.happening.Fortune;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandList;
import dev.rowlock.sim.input.Row;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What matches of the dungeon declare, and which of it they reach. Each part is named by its sort and its id, as in
 * {@code event nuke}, {@code command equip} or {@code weapon rail}.
 */
final class Census implements RowObserver {
    /** The events whose every label is a part, and the sort of that part. */
    private static final Map<String, String> SORT_BY_EVENT = Map.of(
            "kill", "enemy",
            "skillUsed", "skill",
            "droneLaunched", "drone",
            "blessed", "shrine");

    private final Set<String> declared = new HashSet<>();
    private final Set<String> reached = new HashSet<>();
    private final int[] refusals = new int[Row.MAX_PILOTS];

    @Override
    public void onStart(Simulation<?> simulation) {
        World world = (World) simulation.world();
        declare("command", simulation.commands().names());
        for (EventType type : simulation.eventTypes()) {
            declared.add("event " + type.name());
            if (SORT_BY_EVENT.containsKey(type.name())) {
                declare(
                        SORT_BY_EVENT.get(type.name()),
                        type.values().get(labelled(type)).labels());
            }
        }
        declare("weapon", world.arsenal().armoury.weapons.ids());
        world.campaign().ifPresent(campaign -> {
            declare("affix", Affix.IDS);
            declare("happening", campaign.happenings().fortune.entries.ids());
            declare("style", campaign.delve().spec.styles().keySet());
        });
        Arrays.fill(refusals, 0);
    }

    @Override
    public void onRow(Simulation<?> simulation, Row row) {
        World world = (World) simulation.world();
        countCommands(simulation, row.commands());
        for (int event = 0; event < simulation.events().size(); event++) {
            countEvent(world, simulation.events(), event);
        }
        world.campaign().ifPresent(campaign -> countFloor(world, campaign));
    }

    /** Those of some parts that were never reached. A bare sort stands for all that is declared of it. */
    SortedSet<String> missing(Collection<String> parts) {
        return parts.stream()
                .flatMap(part -> part.contains(" ")
                        ? Stream.of(part)
                        : declared.stream().filter(each -> each.startsWith(part + " ")))
                .filter(part -> !reached.contains(part))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** All that was declared and never reached. */
    SortedSet<String> missing() {
        return missing(declared);
    }

    private void declare(String sort, Collection<String> ids) {
        ids.forEach(id -> declared.add(sort + " " + id));
    }

    // A pilot's command counts only if the rules refused none of theirs in that row.
    private void countCommands(Simulation<?> simulation, CommandList commands) {
        for (int i = 0; i < commands.size(); i++) {
            int sender = commands.sender(i);
            if (sender == Command.HOST || simulation.roster().refusedCommands(sender) == refusals[sender]) {
                reached.add("command " + simulation.commands().names().get(commands.type(i)));
            }
        }
        Arrays.setAll(refusals, simulation.roster()::refusedCommands);
    }

    private void countEvent(World world, Events events, int event) {
        EventType type = events.type(event);
        reached.add("event " + type.name());
        if (SORT_BY_EVENT.containsKey(type.name())) {
            int position = labelled(type);
            reached.add(SORT_BY_EVENT.get(type.name()) + " "
                    + type.values().get(position).format(events.value(event, position)));
        } else if (type == world.events().shot) {
            Guns guns = world.arsenal().guns;
            reached.add("weapon " + guns.armoury.weapons.ids().get(guns.weapon[guns.inHand(events.source(event))]));
        }
    }

    // A floor counts once its boss is dead, and an affix once its champion has been wounded.
    private void countFloor(World world, Campaign campaign) {
        Packs packs = campaign.champions().packs;
        for (int pack = 0; pack < packs.size(); pack++) {
            int leader = packs.leader(pack);
            for (Affix affix : Affix.ALL) {
                if (leader >= 0
                        && packs.has(pack, affix)
                        && world.enemies().hp[leader] < world.enemies().maxHp[leader]) {
                    reached.add("affix " + Affix.IDS.get(affix.number()));
                }
            }
        }
        if (!world.stage().isHub() && campaign.delve().journey.isBossDead()) {
            Floor floor = campaign.delve().floor;
            Fortune fortune = campaign.happenings().fortune;
            reached.add("style " + floor.styles.get(floor.style.get()).id());
            if (fortune.number() != Fortune.QUIET) {
                reached.add("happening " + fortune.entries.ids().get(fortune.number()));
            }
        }
    }

    private static int labelled(EventType type) {
        return IntStream.range(0, type.values().size())
                .filter(position -> !type.values().get(position).labels().isEmpty())
                .findFirst()
                .orElseThrow();
    }
}
