package peril.app.web.table;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.history.DiceMode;
import peril.app.views.ConditionView;
import peril.app.views.DueEvent;
import peril.app.views.GmView;
import peril.app.views.HazardView;
import peril.app.views.SheetView;
import peril.app.web.http.Html;
import peril.app.web.http.Outlooks;
import peril.app.web.journey.FirstAidChoice;
import peril.app.web.layout.SheetWords;
import peril.creature.stats.Status;
import peril.hazard.Course;
import peril.hazard.Entry;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.kinds.HazardKind;
import peril.text.English;
import peril.units.Clock;
import peril.world.World;

/**
 * A row of the GM's screen.
 *
 * @param alarm what the whole table should notice; may be empty
 * @param risk null for an object, for the dead, and where no odds are worked out
 * @param wantsAid whether they are dying, and nobody has been told to help
 */
record PartyRow(
        SheetView sheetView,
        String alarm,
        List<Chip> chips,
        List<GmView.Contagion> contagious,
        @Nullable Risk risk,
        boolean wantsAid) {

    /** A running hazard. {@code countdown} is the breath that is left, and {@code left} the time, if it has either. */
    record Chip(HazardView hazard, String name, String countdown, String left) {
        /** Whether it is felt but has no name, as only happens while secrets are hidden. */
        boolean isNameless() {
            return hazard.id().isEmpty();
        }

        /** Whether it would not fit on one line of a laptop's screen. */
        boolean isLong() {
            return name.length() + hazard.state().length() + left.length() + (hazard.gauge() == null ? 0 : 16) > 62;
        }
    }

    static List<PartyRow> all(GmView view, World world, @Nullable Map<String, Outlooks.Figure> outlooks) {
        Stream<GmView.Member> objects = view.objects().stream()
                .map(object -> new GmView.Member(
                        object, HazardView.of(world.creature(object.name()), world.scene()), List.of(), DiceMode.AUTO));
        Map<String, List<DueEvent>> due = view.due().stream().collect(Collectors.groupingBy(DueEvent::who));
        return Stream.concat(view.party().stream(), objects)
                .map(row -> new PartyRow(
                        row.sheetView(),
                        SheetWords.alarm(row.sheetView()),
                        row.hazards().stream()
                                .map(hazard -> chip(
                                        hazard,
                                        due.getOrDefault(row.sheetView().name(), List.of()),
                                        timeLeft(world, row.sheetView().name(), hazard.id()),
                                        world.rulebook()))
                                .toList(),
                        row.contagious(),
                        outlooks == null
                                ? null
                                : Risk.of(world.creature(row.sheetView().name()), outlooks),
                        FirstAidChoice.isWanted(world.creature(row.sheetView().name()), world)))
                .toList();
    }

    private static String timeLeft(World world, String who, String hazard) {
        long until = world.creature(who).agenda().entries().stream()
                .filter(entry -> entry.runs(hazard)
                        || (entry.course() instanceof Course.Daily daily
                                && daily.cause().equals(hazard)))
                .mapToLong(Entry::until)
                .filter(instant -> instant != Clock.NEVER)
                .min()
                .orElse(world.now());
        return until <= world.now() ? "" : TableScreen.brief(until - world.now()) + " left";
    }

    private static Chip chip(HazardView hazard, List<DueEvent> due, String left, Rulebook rulebook) {
        Hazard rules = rulebook.hazards().get(hazard.id());
        String countdown = due.stream()
                .filter(coming -> rules != null
                        && List.of(HazardKind.BREATH, HazardKind.HELD_BREATH).contains(HazardKind.parse(rules.kind())))
                .filter(coming ->
                        coming.cause().equals(hazard.id()) && !coming.needs().isEmpty())
                .map(coming ->
                        coming.turn() != null && coming.in() == 0 ? "this round" : TableScreen.brief(coming.in()))
                .findFirst()
                .orElse("");
        String name = hazard.id().isEmpty()
                ? English.capital(hazard.secrecy().name("", false))
                : rules == null ? Html.label(hazard.id()) : rules.card().name();
        return new Chip(hazard, name, countdown, left);
    }

    String name() {
        return sheetView.name();
    }

    boolean isGone() {
        return sheetView.status() == Status.DEAD;
    }

    String mood() {
        return isGone() ? "gone" : alarm.isEmpty() ? "" : "urgent";
    }

    /** The figures that matter most to hazards. */
    List<SheetView.Figure> scores() {
        return sheetView.keyFigures().stream().limit(2).toList();
    }

    /** Each condition that their game keeps a value for, whether or not they have it. */
    List<ConditionView> levels() {
        return sheetView.game().levels().stream()
                .filter(track -> !isGone())
                .map(track -> sheetView.conditions().stream()
                        .filter(held -> held.id().equals(track.id()))
                        .findFirst()
                        .orElseGet(() -> ConditionView.absent(
                                track, sheetView.highestLevels().getOrDefault(track.id(), 0))))
                .filter(level -> level.most() > 0)
                .toList();
    }

    /** Harmed abilities that {@link #scores} leaves out. */
    List<SheetView.Figure> harmed() {
        return sheetView.abilities().stream()
                .filter(figure -> figure.now() != figure.full() && !scores().contains(figure))
                .toList();
    }
}
