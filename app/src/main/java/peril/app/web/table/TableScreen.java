package peril.app.web.table;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.app.campaign.Snapshot;
import peril.app.campaign.history.Stop;
import peril.app.views.DayReport;
import peril.app.views.DueEvent;
import peril.app.views.GmView;
import peril.app.views.PlayerView;
import peril.app.views.TurnView;
import peril.app.web.http.RedactedView;
import peril.app.web.http.WebContext;
import peril.app.web.layout.GmPage;
import peril.app.web.layout.Roster;
import peril.app.web.layout.ShownGroup;
import peril.app.web.log.LogEntry;
import peril.app.web.road.RoadStrip;
import peril.creature.GameSystem;
import peril.dice.Dice;
import peril.games.Games;
import peril.group.Group;
import peril.group.Turns;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Lights;
import peril.play.Event;
import peril.text.English;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.World;

/**
 * All that the GM's screen shows.
 *
 * @param told the players' lines, which take the place of the {@code log} while secrets are hidden
 */
record TableScreen(
        Roster roster,
        GmView view,
        List<PartyRow> people,
        List<LogEntry> log,
        List<Event> told,
        Optional<TurnNews> news,
        Optional<RoadStrip> road,
        Optional<DayReport> report,
        GameSystem game) {
    /** A button that lets time pass. Its key is its place in the row. */
    record Step(String label, String line) {}

    private static final Step NEXT_EVENT = new Step("Next event", "advance next");

    private static final List<Step> STEPS = List.of(
            new Step("+round", "advance 1r"),
            new Step("+minute", "advance 1min"),
            new Step("+10 min", "advance 10min"),
            new Step("+hour", "advance 1h"),
            new Step("Dawn", "advance to dawn"),
            new Step("+day", "advance 1d"),
            NEXT_EVENT);

    private static final int MOST_DUE = 5;
    private static final int MOST_TOLD = 30;

    static TableScreen of(GmPage.Visit visit) {
        WebContext web = visit.web();
        Snapshot snapshot = visit.snapshot();
        World world = snapshot.world();
        Roster roster = Roster.of(visit, TableRoutes.PATH);
        ShownGroup group = roster.group();
        GmView view = GmView.of(
                snapshot, roster.withObjects(), group.hidesSecrets() ? List.of() : due(group), group.name()::equals);
        // In a crowd that mingles, one member's odds would take playing them all.
        boolean withOdds =
                !group.hidesSecrets() && (!group.isCrowd() || group.group().meets() == 0);
        List<String> names =
                withOdds ? roster.listed().stream().map(Creature::name).toList() : List.of();

        // In a fight the order of turns takes the road's place.
        Optional<RoadStrip> road = world.journey().turns() != null
                ? Optional.empty()
                : RoadStrip.of(group, snapshot, withOdds ? web.outlooks : null);
        return new TableScreen(
                roster,
                view,
                PartyRow.all(view, world, withOdds ? web.outlooks.of(snapshot, names) : null),
                visit.view().whole().map(LogEntry::latest).orElse(List.of()),
                visit.view() instanceof RedactedView redacted ? redacted.told("", 0, MOST_TOLD) : List.of(),
                visit.view().whole().flatMap(campaign -> TurnNews.of(campaign, world)),
                road,
                road.filter(shown -> snapshot.waiting().isEmpty())
                        .flatMap(shown -> visit.view().dayReport(group.name())),
                Games.usual(world.rules()));
    }

    /** What is due for a group and for those whom it fights; of a crowd, only for the few who have something soonest. */
    static List<DueEvent> due(ShownGroup group) {
        World world = group.world();
        Lights own = new Lights(world.lights().lamps().stream()
                .filter(lamp -> lamp.group().equals(group.name()))
                .toList());
        Stream<Creature> members = !group.isCrowd()
                ? group.members().stream()
                : group.living().stream()
                        .sorted(Comparator.comparingLong(TableScreen::nextTrouble))
                        .limit(Group.LARGEST_PARTY);
        return DueEvent.in(
                world.with(own),
                Stream.of(members, group.objects().stream(), foes(group))
                        .flatMap(some -> some)
                        .toList(),
                List.of(group.group()));
    }

    private static Stream<Creature> foes(ShownGroup group) {
        Turns turns = group.world().journey().turns();
        Set<String> fighting = turns == null ? Set.of() : Set.copyOf(turns.order());
        return group.world().creatures().stream()
                .filter(each -> fighting.contains(each.id()) && !group.holds(each))
                .sorted(Comparator.comparingLong(TableScreen::nextTrouble))
                .limit(Group.LARGEST_PARTY);
    }

    private static long nextTrouble(Creature member) {
        long next = Clock.NEVER;
        for (Entry entry : member.agenda().entries()) {
            next = entry.running() == null ? next : Math.min(next, Math.min(entry.due(), entry.until()));
        }
        return next;
    }

    /** The next event may be a secret one, and the clock would then tell when that is. */
    List<Step> steps() {
        return STEPS.stream()
                .filter(step -> !hidesSecrets() || !step.equals(NEXT_EVENT))
                .toList();
    }

    boolean hidesSecrets() {
        return roster.group().hidesSecrets();
    }

    List<String> stopReasons() {
        Stop stop = view.stop();
        if (stop == null) {
            return List.of();
        }
        return hidesSecrets() && stop.causes().isEmpty()
                ? List.of("The reason is for the GM alone. Show secrets to read it.")
                : stop.reasons();
    }

    /** What the figures at the ends of the rows are the chance of. */
    String riskHeading() {
        List<Risk> risks =
                people.stream().map(PartyRow::risk).filter(Objects::nonNull).toList();
        return (!risks.isEmpty() && risks.stream().allMatch(Risk::goesDown) ? "Down" : "Death") + " if nothing changes";
    }

    /** Passing time would end a fight, so that is left to the button that says so. */
    boolean isFighting() {
        return roster.group().world().journey().turns() != null;
    }

    /** The unused lights: "Scout's torch x3". A crowd's are among its stores. */
    String spareLights() {
        return view.stocks().stream()
                .filter(stock -> !roster.group().isCrowd()
                        && roster.group().world().rulebook().lights().containsKey(stock.thing()))
                .map(stock -> (stock.isCommon() ? "" : stock.bearer() + "'s ") + PlayerView.say(stock))
                .collect(Collectors.joining(", "));
    }

    /** Waiting rolls take the place of what is further off. */
    List<DueEvent> soonest() {
        return view.due().stream()
                .limit(Math.max(1, MOST_DUE - view.waiting().size()))
                .toList();
    }

    /** What a field offers for these dice: from the least up, and at most a percentile die's worth. */
    static List<String> totals(Dice dice) {
        return IntStream.rangeClosed(dice.least(), dice.most())
                .filter(dice::canShow)
                .limit(100)
                .mapToObj(Integer::toString)
                .toList();
    }

    /** When something is due, to be taken in at a glance: "End: Amiri", "Round 4", or a wait. */
    static String brief(DueEvent due) {
        TurnView turn = due.turn();
        if (turn == null) {
            return brief(due.in());
        }
        if (turn.nearness() == TurnView.Nearness.LATER) {
            return "Round " + turn.round();
        }
        return turn.whose().isEmpty()
                ? "Round's end"
                : English.capital(UserText.word(turn.moment())) + ": " + turn.whose();
    }

    /** A wait in its two largest units, to be taken in at a glance. */
    static String brief(long seconds) {
        if (seconds < 2 * Durations.MINUTE) {
            return seconds % Durations.ROUND != 0
                    ? seconds + " s"
                    : seconds == 0 ? "now" : English.counted(seconds / Durations.ROUND, "round");
        }
        long minutes = seconds / Durations.MINUTE;
        long hours = seconds / Durations.HOUR;
        if (hours == 0) {
            return minutes + " min";
        }
        return hours < 24
                ? hours + " h" + (minutes % 60 == 0 ? "" : " " + minutes % 60 + " min")
                : hours / 24 + " d" + (hours % 24 == 0 ? "" : " " + hours % 24 + " h");
    }
}
