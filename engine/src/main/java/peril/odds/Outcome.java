package peril.odds;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.creature.Condition;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.stats.Status;
import peril.hazard.Rulebook;
import peril.odds.model.PartyScript;
import peril.odds.model.Situation;
import peril.odds.model.VitalsFlags;
import peril.pack.Catalog;
import peril.text.English;
import peril.text.Spelling;
import peril.text.UserText;

/**
 * One figure that is read from how characters fare: the chance that something befalls them, or their mean hit points.
 * The dead have met every bad outcome, or else the plan that kills would seem the safest.
 *
 * @param who a name; empty for the chance that it befalls anyone
 */
public record Outcome(String name, String who) {
    static final String DEAD = "dead";
    static final String OUT = "out";
    private static final String UP = UserText.word(Status.UP);
    private static final String MEAN_HP = "mean-hp";
    private static final int LEVELS_OFFERED = 6;
    /** A valued condition, as in "exhaustion 3", which means 3 or more. */
    private static final Pattern LEVEL = Pattern.compile("(.+)[- ](\\d{1,9})");

    private static final Map<String, Integer> EVER =
            Map.of("ever.dying", VitalsFlags.DYING, "ever.helpless", VitalsFlags.HELPLESS);
    private static final Map<String, BiPredicate<Situation, Vitals>> AT_THE_END = atTheEnd();

    private static Map<String, BiPredicate<Situation, Vitals>> atTheEnd() {
        Map<String, BiPredicate<Situation, Vitals>> known = new LinkedHashMap<>();
        known.put(DEAD, (end, vitals) -> vitals.isDead());
        known.put(OUT, (end, vitals) -> end.modifiers.isOutOfAction(end.sheet, vitals));
        known.put("drained", (end, vitals) -> vitals.isDrained(end.sheet) || has(end, vitals, "drained"));
        known.put("afflicted", (end, vitals) -> end.isAfflicted);
        for (Status status : Status.values()) {
            known.putIfAbsent(UserText.word(status), (end, vitals) -> vitals.status() == status);
        }
        return Collections.unmodifiableMap(known);
    }

    private static boolean has(Situation end, Vitals vitals, String condition) {
        return end.modifiers.conditionNames(end.sheet, vitals).contains(condition);
    }

    /** Reads {@code dead}, {@code out} (dead, down or helpless), {@code drained}, {@code afflicted}, {@code ever.dying}, {@code ever.helpless}, {@code mean-hp}, a status or a condition. */
    public static Outcome parse(String typed, String who, Rulebook rulebook) {
        String name =
                Rulebook.id(typed).equals("death") ? DEAD : Rulebook.id(typed).replaceFirst("^ever[-.]", "ever.");
        Matcher level = LEVEL.matcher(name);
        if (level.matches() && rulebook.condition(level.group(1)).takesValue()) {
            return new Outcome(
                    rulebook.particular(level.group(1) + " " + level.group(2)).toString(), who);
        }
        if (!names(rulebook).contains(name)) {
            throw Spelling.unknown("outcome", typed, names(rulebook));
        }
        return new Outcome(name, who);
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
                        List.of(MEAN_HP),
                        AT_THE_END.keySet(),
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
                                .filter(name -> AT_THE_END.containsKey(name)
                                        || !catalog.rulebook().conditions().containsKey(name))
                                .filter(name -> !foreign.contains(name)),
                        catalog.conditions().stream().map(Condition::id),
                        levels)
                .flatMap(names -> names)
                .distinct()
                .toList();
    }

    public boolean isChance() {
        return !name.equals(MEAN_HP);
    }

    /** Whether more of it is better, as of hit points and of being up. */
    public boolean isGood() {
        return name.equals(MEAN_HP) || name.equals(UP);
    }

    /** "Chance of being dead", "Scout: chance of being blinded or dead". */
    public String title() {
        String figure = !isChance()
                ? "mean hit points, with the dead as 0"
                : name.equals(OUT)
                        ? "chance of being dead, down or helpless"
                        : "chance of " + (ever() != 0 ? "ever being " + name.replace("ever.", "") : "being " + name)
                                + (isGood() || name.equals(DEAD) ? "" : " or dead");
        return who.isEmpty() ? English.capital(figure) : who + ": " + figure;
    }

    /** The mark of which it asks whether it was ever true; 0 if it asks only about the end. */
    int ever() {
        return EVER.getOrDefault(name, 0);
    }

    /** For a chance, 1 or 0. For hit points, no less than the 0 of the dead, so that dying is never worse than death. */
    double of(Situation end, Vitals vitals) {
        if (!isChance()) {
            return vitals.isDead() ? 0 : Math.max(0, vitals.hp(end.sheet));
        }
        if (vitals.isDead()) {
            return isGood() ? 0 : 1;
        }
        BiPredicate<Situation, Vitals> known = AT_THE_END.get(name);
        return (known != null ? known.test(end, vitals) : has(end, vitals, name) || hasLevel(end, vitals)) ? 1 : 0;
    }

    private boolean hasLevel(Situation end, Vitals vitals) {
        Matcher level = LEVEL.matcher(name);
        return level.matches()
                && end.modifiers.values(end.sheet, vitals).getOrDefault(level.group(1), 0)
                        >= Integer.parseInt(level.group(2));
    }
}
