package peril.app.views;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.campaign.Campaign;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.LogFilter;
import peril.creature.Highlight;
import peril.creature.stats.Status;
import peril.group.Group;
import peril.group.Meals;
import peril.hazard.Creature;
import peril.play.Event;
import peril.route.Encounters;
import peril.route.Foraging;
import peril.route.March;
import peril.route.MarchDay;
import peril.route.Travel;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Durations;
import peril.units.Miles;
import peril.world.World;

/**
 * The result of a day's march, counted from the end of the day before.
 *
 * @param marched the seconds on the move
 * @param gained the distance, and any hours for which they were lost; empty for players, like {@code met} and
 *     {@code meals}
 * @param found a line for each forager, like "Doc found nothing"
 * @param worse a line for each who is worse off, like "Doc: lost 4 hp, fatigued"
 */
public record DayReport(
        long day,
        long marched,
        String gained,
        String weather,
        List<String> met,
        List<String> found,
        List<String> meals,
        List<String> worse) {
    private static final int MOST_LINES = 5000;
    private static final int MOST_NAMED = 8;

    /** The report is available from the end of the group's march until the next dawn. */
    public static Optional<DayReport> of(Campaign campaign, String group) {
        return of(campaign, group, world -> world, true);
    }

    /** The same for the group's players. {@code known} takes the secrets out of a world. */
    public static Optional<DayReport> asKnown(Campaign campaign, String group, UnaryOperator<World> known) {
        return of(campaign, group, known, false);
    }

    private static Optional<DayReport> of(Campaign campaign, String name, UnaryOperator<World> known, boolean gm) {
        World world = campaign.snapshot().world();
        Group group = world.journey().group(name);
        Travel travel = Travel.of(group);
        MarchDay day = travel.day();
        if (day == null || travel.route().isEmpty() || !isJustOver(day, world.now())) {
            return Optional.empty();
        }
        return start(campaign, day, name).map(start -> {
            List<Event> events =
                    campaign
                            .log(new LogFilter("", start.now() + 1, day.ended(), 0), Long.MAX_VALUE, MOST_LINES)
                            .stream()
                            .flatMap(chunk -> chunk.lines().stream())
                            .map(LogChunk.Line::event)
                            .toList();
            return new DayReport(
                    Clock.day(day.from()),
                    day.marched(),
                    gm ? gained(day) : "",
                    group.today() == null ? "" : String.valueOf(group.today()),
                    gm ? told(events.stream().filter(event -> isRolledFor(name, event)), Encounters.CAUSE) : List.of(),
                    found(events, world.members(name)),
                    gm && !world.supplies(group).isEmpty() ? told(events.stream(), Meals.CAUSE) : List.of(),
                    worse(
                            known.apply(start),
                            known.apply(world),
                            name,
                            events.stream().filter(event -> gm || !event.seen().isEmpty())));
        });
    }

    private static boolean isJustOver(MarchDay day, long now) {
        return !day.isOpen()
                && (day.marched() > 0 || day.march().seconds() == 0)
                && now < Clock.next(Clock.DAWN, day.ended());
    }

    /**
     * The world at the start of the halt before this day's march, or at the nearest instant at which time stood
     * still.
     */
    private static Optional<World> start(Campaign campaign, MarchDay day, String name) {
        Set<Long> halts = new HashSet<>();
        return campaign.earliest(earlier -> {
            Group group = earlier.journey().group(name);
            MarchDay then = Travel.of(group).day();
            if (then != null && Clock.day(then.from()) == Clock.day(day.from())) {
                return true;
            }
            // A halt is identified by the end of the march before it. Meeting a second one means that we have gone back
            // too far.
            halts.add(then == null ? Clock.NEVER : then.ended());
            return halts.size() == 1
                    && March.of(group) != null
                    && (then == null || !then.isOpen())
                    && earlier.now() >= day.from() - Durations.DAY;
        });
    }

    private static String gained(MarchDay day) {
        long lost = Math.min(day.lost(), day.marched());
        return day.marched() == 0
                ? ""
                : Miles.say(day.covered()) + (lost == 0 ? "" : ", lost for " + Durations.say(lost));
    }

    private static boolean isRolledFor(String group, Event event) {
        return event.rolls().stream().allMatch(roll -> roll.question().who().equals(group));
    }

    private static List<String> told(Stream<Event> events, String cause) {
        return few(events.filter(event -> event.who().isEmpty() && event.cause().equals(cause))
                .map(Event::text));
    }

    private static List<String> found(List<Event> events, List<Creature> members) {
        Set<String> ids = members.stream().map(Creature::id).collect(Collectors.toSet());
        return few(events.stream()
                .filter(event -> event.cause().equals(Foraging.CAUSE) && ids.contains(event.whoId()))
                .flatMap(event -> event.highlights().stream().map(find -> event.who() + " " + find.text() + ".")));
    }

    private static List<String> worse(World before, World after, String group, Stream<Event> events) {
        Map<String, List<Event>> befell = events.collect(Collectors.groupingBy(Event::whoId));
        Map<String, Creature> were = before.creatures().stream().collect(Collectors.toMap(Creature::id, each -> each));
        return few(after.members(group).stream()
                .flatMap(member -> Stream.ofNullable(were.get(member.id()))
                        .map(was -> harm(was, before, member, after, befell.getOrDefault(member.id(), List.of())))
                        .filter(harm -> !harm.isEmpty())
                        .map(harm -> member.name() + ": " + harm + ".")));
    }

    /**
     * Describes new harm. It counts the events too, since a night's healing would otherwise hide harm done again by
     * day.
     */
    private static String harm(Creature was, World before, Creature is, World after, List<Event> events) {
        if (is.vitals().isDead()) {
            return was.vitals().isDead() ? "" : "dead";
        }
        SheetView then = SheetView.of(was, before);
        SheetView now = SheetView.of(is, after);
        int wounds = events.stream()
                .flatMap(event -> Stream.ofNullable(event.health()))
                .mapToInt(health -> Math.max(0, -health.change()))
                .sum();
        Set<String> gained = events.stream()
                .flatMap(event -> event.highlights().stream())
                .map(Highlight::condition)
                .collect(Collectors.toSet());
        return Stream.of(
                        Stream.of(Math.max(wounds, then.hp() - now.hp()))
                                .filter(lost -> lost > 0)
                                .map(lost -> "lost " + lost + " hp"),
                        Stream.of(now.status())
                                .filter(status -> status != Status.UP && status != then.status())
                                .map(UserText::word),
                        now.abilities().stream()
                                .filter(score -> score.now()
                                        < then.figure(score.label())
                                                .map(SheetView.Figure::now)
                                                .orElse(score.full()))
                                .map(score -> score.label() + " " + score.now()),
                        now.conditions().stream()
                                .filter(held -> gained.contains(held.id())
                                        || then.conditions().stream()
                                                .noneMatch(old ->
                                                        old.id().equals(held.id()) && old.value() >= held.value()))
                                .map(ConditionView::name),
                        afflictions(is)
                                .filter(id -> afflictions(was).noneMatch(id::equals))
                                .map(id -> id.replace('-', ' ')))
                .flatMap(some -> some)
                .distinct()
                .collect(Collectors.joining(", "));
    }

    private static Stream<String> afflictions(Creature creature) {
        return creature.agenda().entries().stream()
                .flatMap(entry -> Stream.ofNullable(entry.running()))
                .filter(running -> !running.mechanism().isSurroundings())
                .map(running -> running.cause());
    }

    private static List<String> few(Stream<String> lines) {
        List<String> all = lines.toList();
        return all.size() <= MOST_NAMED
                ? all
                : Stream.concat(
                                all.stream().limit(MOST_NAMED - 1),
                                Stream.of("The log has " + (all.size() - MOST_NAMED + 1) + " more."))
                        .toList();
    }
}
