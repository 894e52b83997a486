package peril.app.views.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.campaign.OldTurn;
import peril.app.campaign.Snapshot;
import peril.app.campaign.history.DiceMode;
import peril.app.campaign.history.PendingRoll;
import peril.app.campaign.history.Roll;
import peril.app.campaign.history.Stop;
import peril.app.views.DueEvent;
import peril.app.views.GmView;
import peril.app.views.GroupView;
import peril.app.views.PlayerView;
import peril.app.views.SheetView;
import peril.app.views.format.Columns;
import peril.dice.Check;
import peril.group.Group;
import peril.hazard.Creature;
import peril.script.syntax.Words;
import peril.text.English;
import peril.units.Clock;
import peril.units.Durations;
import peril.units.Measure;
import peril.world.World;

/** {@code status} in words: for the GM, or for one player. */
public final class StatusText {
    private static final int MOST_DUE = 12;

    private StatusText() {}

    static List<String> of(Snapshot snapshot) {
        World world = snapshot.world();
        Map<String, String> crowds = JourneyText.crowds(world);
        List<DueEvent> due = DueEvent.in(
                world,
                world.creatures().stream()
                        .filter(each -> !crowds.containsKey(each.name()))
                        .toList(),
                world.journey().groups());
        List<String> lines = new ArrayList<>(List.of(Clock.say(world.now())));
        JourneyText.turns(world).forEach(lines::add);
        List<String> party = JourneyText.groups(world, some -> rows(some, snapshot));
        lines.add("");
        lines.addAll(party.isEmpty() ? List.of("Nobody is in the party. Use add NAME --hp N, or import FILE.") : party);
        section(
                lines,
                "Lights",
                Stream.concat(
                        world.lights().lamps().stream()
                                .map(lamp -> lamp.bearer() + "'s "
                                        + lamp.light().name() + ": "
                                        + (lamp.burning()
                                                ? Measure.DISTANCE.say(
                                                        lamp.light().radius())
                                                : "doused") + ", " + Durations.say(lamp.left(world.now())) + " left"),
                        world.journey().stores().stocks().stream()
                                .filter(stock -> world.rulebook().lights().containsKey(stock.thing()))
                                .map(stock -> (stock.isCommon()
                                                ? English.capital(stock.group()) + "'s common store: "
                                                : stock.bearer() + "'s stock: ")
                                        + PlayerView.say(stock))));
        section(lines, "Standing orders", JourneyText.orders(world));
        int more = due.size() - MOST_DUE;
        section(
                lines,
                "Due next",
                Stream.concat(
                        due.stream().limit(MOST_DUE).map(DueEvent::toString),
                        more > 0 ? Stream.of("and " + more + " more") : Stream.empty()));
        List<String> holdUp = holdUp(snapshot);
        if (!holdUp.isEmpty()) {
            lines.add("");
            lines.addAll(holdUp);
        }
        return lines;
    }

    private static List<String> rows(List<Creature> some, Snapshot snapshot) {
        List<GmView.Member> rows = some.stream()
                .map(creature -> GmView.Member.of(creature, snapshot))
                .toList();
        List<String> heads = Columns.left(
                rows.stream().map(row -> SheetText.row(row.sheetView())).toList());
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            lines.add(heads.get(i));
            if (!some.get(i).isObject()) {
                details(rows.get(i)).forEach(line -> lines.add("  " + line));
            }
        }
        return lines;
    }

    /** One character in full, or each member of a group, for the GM. */
    static List<String> of(Snapshot snapshot, String name) {
        World world = snapshot.world();
        String clock = Clock.say(world.now());
        Optional<Group> group =
                world.journey().find(name).filter(any -> world.find(name).isEmpty());
        if (group.isPresent()) {
            GroupView view = GroupView.of(world, group.get().name());
            return Stream.of(
                            Stream.of(clock, "", "Group " + view.name() + ": " + view.totals()),
                            rows(view.members(), snapshot).stream(),
                            JourneyText.about(view, world))
                    .flatMap(part -> part)
                    .toList();
        }
        Creature creature = world.creature(name);
        GmView.Member row = GmView.Member.of(creature, snapshot);
        List<String> carried = world.journey().stores().stocks().stream()
                .filter(stock -> stock.bearer().equals(creature.name()))
                .map(PlayerView::say)
                .toList();
        List<String> lines = sheet(
                clock,
                row.sheetView(),
                creature.isObject()
                        ? Stream.empty()
                        : Stream.concat(details(row), SheetText.listed("Carries", carried)));
        section(lines, "Due next", DueEvent.facing(creature, world).map(DueEvent::toString));
        return lines;
    }

    private static List<String> sheet(String clock, SheetView sheet, Stream<String> details) {
        List<String> lines = new ArrayList<>(
                List.of(clock, "", String.join("  ", SheetText.row(sheet).subList(0, 3))));
        Stream.concat(SheetText.figures(sheet), details).forEach(line -> lines.add("  " + line));
        return lines;
    }

    static List<String> of(PlayerView view) {
        List<String> lines = sheet(
                view.clock(),
                view.sheet(),
                Stream.concat(
                        SheetText.listed(
                                "Suffers from",
                                view.afflictions().stream()
                                        .map(PlayerView.Affliction::say)
                                        .toList()),
                        SheetText.details(view.sheet())));
        section(
                lines,
                "Lights",
                view.lights().stream()
                        .map(light -> light.bearer() + "'s " + light.name() + ": "
                                + (light.burning() ? light.radius() : "doused")));
        section(
                lines,
                "Stores",
                Stream.concat(view.stores().stream(), view.stocks().stream().map(stock -> "In your pack: " + stock)));
        section(lines, "On the road", Stream.of(view.road()).filter(said -> !said.isEmpty()));
        section(lines, "Weather", Stream.of(view.weather()).filter(said -> !said.isEmpty()));
        section(lines, "Turn", Stream.of(view.turn()).filter(said -> !said.isEmpty()));
        section(
                lines,
                "To roll",
                view.waiting().stream()
                        .map(roll -> roll.label() + ": "
                                + (roll.twoDice().isEmpty()
                                        ? roll.dice() + roll.modifier()
                                        : roll.twoDice() + "; Peril adds " + roll.modifier())));
        return lines;
    }

    /** The rolls that time waits for, or why it stopped; empty if neither. */
    public static List<String> holdUp(Snapshot snapshot) {
        String clock = Clock.say(snapshot.world().now());
        List<String> lines = new ArrayList<>();
        Stop stop = snapshot.stop();
        if (!snapshot.waiting().isEmpty()) {
            lines.add("Time waits at " + clock + " for:");
            snapshot.waiting().forEach(ask -> lines.add("  " + ask + soFar(ask, snapshot.rolled())));
            lines.add("Give a roll with answer "
                    + Words.quote(snapshot.waiting().get(0).who())
                    + " N, or have Peril roll with answer --rest.");
            if (snapshot.restartsTurn()) {
                lines.add(OldTurn.NOTICE);
            }
        } else if (stop != null) {
            if (!stop.reasons().isEmpty()) {
                lines.add((stop.left() > 0 ? "Time stopped at " : "It is now ") + clock + ": "
                        + String.join(" ", stop.reasons()));
            }
            if (stop.left() > 0) {
                lines.add("Left to play: " + stop.sayLeft() + ". Go on with continue; a new advance drops it.");
            }
        }
        return lines;
    }

    /**
     * The rolls made so far in a waiting step. A step is logged only once it is complete, so they appear nowhere
     * else.
     */
    private static String soFar(PendingRoll ask, List<Roll> rolled) {
        String said = rolled.stream()
                .filter(roll -> ask.follows(roll))
                .map(roll -> roll.question().purpose() + " " + roll.answer().total()
                        + grade(roll)
                        + " [roll " + roll.number() + "]")
                .collect(Collectors.joining(", "));
        return said.isEmpty() ? "" : "  (so far: " + said + ")";
    }

    private static String grade(Roll roll) {
        Check check = roll.question().check();
        return check == null
                ? ""
                : " "
                        + check.grade(roll.answer().shown(), roll.answer().boost())
                                .say(check.grading());
    }

    static String say(GmView.Contagion contagion) {
        return "To expose the others: " + contagion.line();
    }

    private static Stream<String> details(GmView.Member row) {
        return Stream.of(
                        row.hazards().stream()
                                .map(trouble -> trouble
                                        + switch (trouble.secrecy()) {
                                            case HIDDEN -> "  [secret]";
                                            case NAMED -> "";
                                            default -> "  [not yet named to the player]";
                                        }),
                        row.contagious().stream().map(StatusText::say),
                        SheetText.details(row.sheetView()),
                        Stream.of(row.dice())
                                .filter(mode -> mode != DiceMode.AUTO)
                                .map(mode -> "Rolls " + (mode == DiceMode.ALL ? "all dice" : "saves") + " by hand"))
                .flatMap(part -> part);
    }

    private static void section(List<String> lines, String heading, Stream<String> items) {
        List<String> indented = items.map(item -> "  " + item).toList();
        if (!indented.isEmpty()) {
            lines.addAll(List.of("", heading));
            lines.addAll(indented);
        }
    }
}
