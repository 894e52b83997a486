package peril.odds;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Condition;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.stats.Status;
import peril.hazard.Rulebook;
import peril.odds.model.PartyScript;
import peril.odds.model.Situation;
import peril.odds.model.VitalsFlags;
import peril.pack.Catalog;
import peril.script.verbs.triggers.Triggers;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Trigger;
import peril.world.World;

/**
 * One figure that is read from how characters fare: the chance that something befalls them, or their mean hit points.
 * The dead have met every bad outcome, or else the plan that kills would seem the safest.
 *
 * @param who a name; empty for the chance that it befalls anyone
 * @param test what must be true of the living; null for mean hit points
 * @param state what it is the chance of, like "being blinded or dead"
 * @param ever whether it is enough that it was true at some moment, and not at the end
 */
public record Outcome(String name, String who, Trigger.@Nullable OfCharacter test, String state, boolean ever) {
    static final String DEAD = "dead";
    static final String OUT = "out";
    static final String MEAN_HP = "mean-hp";

    private static final String UP = UserText.word(Status.UP);
    private static final int LEVELS_OFFERED = 6;

    /** Every forecast gives these, so they have flags of their own. */
    static final Map<String, Integer> EVER =
            Map.of("ever.dying", VitalsFlags.DYING, "ever.helpless", VitalsFlags.HELPLESS);

    /** The outcomes that cannot be written as the test of a standing order. */
    static final Map<String, Trigger.OfCharacter> OWN = Stream.of(
                    new Trigger.OfCharacter(DEAD, (sheet, vitals, modifiers) -> vitals.isDead()),
                    new Trigger.OfCharacter(
                            OUT, (sheet, vitals, modifiers) -> modifiers.get().isOutOfAction(sheet, vitals)),
                    new Trigger.OfCharacter(
                            "drained",
                            (sheet, vitals, modifiers) -> vitals.isDrained(sheet)
                                    || modifiers
                                            .get()
                                            .conditionNames(sheet, vitals)
                                            .contains("drained")),
                    new Trigger.OfCharacter(
                            "afflicted", agenda -> !agenda.hazards().isEmpty(), (sheet, vitals, modifiers) -> true))
            .collect(Collectors.toUnmodifiableMap(Trigger.OfCharacter::text, test -> test));

    /** {@code dead}, {@code out}, {@code drained} or {@code afflicted}, at the end. */
    public Outcome(String name, String who) {
        this(name, who, Objects.requireNonNull(OWN.get(name), name), being(name), false);
    }

    /** Reads one of the {@link #names}, or a standing order's test of a character; either may follow {@code ever}. */
    public static Outcome parse(String typed, String who, Rulebook rulebook) {
        return new OutcomeReader(World.fresh(rulebook)).read(typed, who);
    }

    /**
     * The outcome that is typed, or else the usual one. It may name what any of these scripts brings in, such as a
     * pack's hazard.
     *
     * @throws Refusal if it could hold in none of them
     */
    public static Outcome of(String typed, String who, List<Query> queries) {
        if (typed.isEmpty()) {
            return usual(queries.get(0), who);
        }
        List<Refusal> refusals = new ArrayList<>();
        for (Query query : queries) {
            World end = PartyScript.of(query.script()).end();
            try {
                return new OutcomeReader(end).read(typed, who);
            } catch (Refusal refusal) {
                refusals.add(refusal);
            }
        }
        throw refusals.get(0);
    }

    /** {@code dead}, or {@code out} if it is asked of someone who goes down instead of dying. */
    public static Outcome usual(Query query, String who) {
        boolean goesDown = PartyScript.of(query.script()).members().stream()
                .filter(member -> who.isEmpty() || UserText.key(member.name()).equals(UserText.key(who)))
                .anyMatch(member -> goesDown(member.sheet()));
        return new Outcome(goesDown ? OUT : DEAD, who);
    }

    /** Whether running out of hit points leaves this character down, and not dying. Other things may still kill them. */
    public static boolean goesDown(Sheet sheet) {
        return sheet.game().harm().leavesDeathToTheGm();
    }

    public static List<String> names(Rulebook rulebook) {
        return Stream.of(
                        List.of(DEAD, OUT),
                        new TreeSet<>(EVER.keySet()),
                        List.of(MEAN_HP, "drained", "afflicted"),
                        Stream.of(Status.values()).map(UserText::word).toList(),
                        rulebook.conditions().keySet())
                .flatMap(Collection::stream)
                .distinct()
                .toList();
    }

    /** Those that a table is offered: its games' statuses and conditions, and each level of a short track. */
    public static List<String> names(Catalog catalog) {
        List<String> foreign = Stream.of(Status.values())
                .filter(status -> catalog.games().stream()
                        .noneMatch(game -> game.statuses().contains(status)))
                .map(UserText::word)
                .toList();
        Stream<String> levels = catalog.games().stream()
                .flatMap(game -> game.levels().stream())
                .flatMap(track -> IntStream.range(2, Math.min(track.most(), LEVELS_OFFERED))
                        .mapToObj(level -> track.id() + " " + level));
        return Stream.of(
                        names(catalog.rulebook()).stream()
                                .filter(name -> OWN.containsKey(name)
                                        || Triggers.status(name).isPresent()
                                        || !catalog.rulebook().conditions().containsKey(name))
                                .filter(name -> !foreign.contains(name)),
                        catalog.conditions().stream().map(Condition::id),
                        levels)
                .flatMap(names -> names)
                .distinct()
                .toList();
    }

    public boolean isChance() {
        return test != null;
    }

    /** Whether more of it is better, as of hit points and of being up. */
    public boolean isGood() {
        return name.equals(MEAN_HP) || name.equals(UP);
    }

    /** "Chance of being dead", "Scout: chance of being blinded or dead". */
    public String title() {
        String figure =
                isChance() ? "chance of " + (ever ? "ever " : "") + state : "mean hit points, with the dead as 0";
        return who.isEmpty() ? English.capital(figure) : who + ": " + figure;
    }

    /** The same, saying so if it is the chance that it befalls any one of several. */
    public String title(Query query) {
        boolean several = PartyScript.of(query.script()).members().stream()
                        .filter(member -> !member.sheet().isObject())
                        .count()
                > 1;
        return title() + (several && isChance() && !isGood() && who.isEmpty() ? ", for anyone" : "");
    }

    /** The state of those who have this status or condition. */
    static String being(String what) {
        return what.equals(OUT)
                ? "being dead, down or helpless"
                : "being " + what + (what.equals(UP) || what.equals(DEAD) ? "" : " or dead");
    }

    /** The test that must be tried after every step, if there is one. */
    Trigger.@Nullable OfCharacter sought() {
        return ever && !EVER.containsKey(name) ? test : null;
    }

    /** The {@link VitalsFlags} of which it asks whether any was ever true; 0 if it asks only about the end. */
    int flags() {
        return ever ? EVER.getOrDefault(name, VitalsFlags.SOUGHT) | VitalsFlags.DEAD : 0;
    }

    /** For a chance: whether it has befallen one who ends so, and of whom these {@link VitalsFlags} were ever true. */
    boolean befalls(Situation end, Vitals vitals, int marks) {
        return (marks & flags()) != 0 || of(end, vitals) == 1;
    }

    /** For a chance, 1 or 0. For hit points, no less than the 0 of the dead, so that dying is never worse than death. */
    double of(Situation end, Vitals vitals) {
        if (test == null) {
            return vitals.isDead() ? 0 : Math.max(0, vitals.hp(end.sheet));
        }
        if (vitals.isDead()) {
            return isGood() ? 0 : 1;
        }
        return test.holds(end.sheet, vitals, end.agenda, () -> end.modifiers) ? 1 : 0;
    }
}
