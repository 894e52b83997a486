package peril.app.views;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.GameSystem;
import peril.creature.Gear;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.rules.Maximum;
import peril.creature.rules.Saves;
import peril.creature.rules.Speeds;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.hazard.Creature;
import peril.journey.Sheltered;
import peril.text.English;
import peril.text.UserText;
import peril.world.World;

/**
 * A character or object as they stand, with nothing secret.
 *
 * @param maximumLost what has come off the hit point maximum
 * @param abilities scores after damage and drain
 * @param totals what a plain roll would add now, with conditions and bonuses; and Endurance, level or hardness
 * @param highestLevels how high each condition that the game keeps a value for can go, by its id
 * @param counts what the game counts beside conditions, such as death saves, while it matters
 * @param routine rest, rations, shelter and care, where they are out of the ordinary
 * @param briefRoutine the same in a word or two each, for a row among others
 */
public record SheetView(
        String name,
        GameSystem game,
        Status status,
        int hp,
        int maxHp,
        int temporaryHp,
        int nonlethal,
        int maximumLost,
        List<Figure> abilities,
        List<Figure> totals,
        List<ConditionView> conditions,
        Map<String, Integer> highestLevels,
        List<Count> counts,
        List<String> defenses,
        List<String> gear,
        List<String> bonuses,
        String routine,
        String briefRoutine,
        RestView rest) {
    /** A number now, and as the sheet has it. */
    public record Figure(String label, String brief, int now, int full, int drain, boolean isAdded) {
        /** As a sheet prints it: what is added to a die has its sign. */
        public String say() {
            return isAdded() ? English.signed(now) : Integer.toString(now);
        }
    }

    /** So many of at most so many. */
    public record Count(String label, int value, int most) {}

    /** Its label in a narrow column. The save that stands for Fortitude is just "Save". */
    private static String brief(Stat stat) {
        String label = English.capital(stat.label());
        String cut = label.length() > 5 ? label.substring(0, 3) : label;
        return stat.equals(Stat.FORT) ? "Fort" : stat.isCalled(Stat.FORT.id()) ? "Save" : cut;
    }

    public static SheetView of(Creature creature, World world) {
        Sheet sheet = creature.sheet();
        Vitals vitals = creature.vitals();
        Body body = world.scene().still(creature);
        return new SheetView(
                creature.name(),
                sheet.game(),
                vitals.status(),
                creature.hp(),
                creature.maxHp(),
                vitals.temporaryHp(),
                vitals.nonlethal(sheet),
                Maximum.lost(body),
                sheet.abilities().stream()
                        .filter(ability -> isShown(ability, sheet, vitals))
                        .map(ability -> new Figure(
                                ability.label(),
                                ability.label(),
                                vitals.score(sheet, ability),
                                sheet.get(ability.stat()),
                                vitals.harm(sheet, ability, Track.Purpose.DRAIN),
                                false))
                        .toList(),
                sheet.game().stats().stream()
                        .filter(stat -> isStated(stat, sheet) && isShown(stat, sheet.game()))
                        .map(stat -> new Figure(
                                English.capital(stat.label()),
                                brief(stat),
                                total(stat, body),
                                sheet.get(stat),
                                0,
                                stat.isAdded()))
                        .toList(),
                ConditionView.of(creature, body, world.rulebook()),
                sheet.game().levels().stream()
                        .collect(Collectors.toMap(
                                Track::id, track -> sheet.game().most(sheet, track))),
                sheet.game().tracks().stream()
                        .filter(track -> track.kind() == Track.Purpose.COUNTER && !vitals.isDead())
                        .filter(track -> vitals.status() == Status.DYING || vitals.get(track) > 0)
                        .map(track -> new Count(track.label(), vitals.get(track), track.most()))
                        .toList(),
                sheet.defenses().phrases(),
                sheet.gear().stream().map(Gear::name).toList(),
                Stream.concat(
                                Stream.concat(sheet.bonuses().stream(), body.modifiers().bonuses().stream())
                                        .filter(bonus -> !bonus.isSpent())
                                        .map(Bonus::toString),
                                new TreeMap<>(sheet.raised().points())
                                        .entrySet().stream()
                                                .map(raised -> English.signed(raised.getValue()) + " "
                                                        + raised.getKey().label()))
                        .toList(),
                routine(creature, world, false),
                routine(creature, world, true),
                RestView.of(creature, world.now()));
    }

    /** The ability or total with this label, such as "Con" or "Fortitude". */
    Optional<Figure> figure(String label) {
        return Stream.concat(abilities.stream(), totals.stream())
                .filter(figure -> figure.label().equals(label))
                .findFirst();
    }

    /** The figures that matter most to hazards. */
    public List<Figure> keyFigures() {
        return game.keyStats().stream()
                .filter(stat -> !stat.isCalled(Stat.LEVEL.id()))
                .flatMap(stat -> figure(English.capital(stat.label())).stream())
                .toList();
    }

    public boolean isObject() {
        return !game.isCharacter();
    }

    /** Whether a number is worth stating: it was given, or it is a save that they count as having. */
    public static boolean isStated(Stat stat, Sheet sheet) {
        return stat.kind() == Stat.Category.SAVE
                ? sheet.has(stat)
                : sheet.stats().has(stat);
    }

    /** A stand-in score, which is not on their sheet, is shown only while it differs from its usual value. */
    private static boolean isShown(Ability ability, Sheet sheet, Vitals vitals) {
        return sheet.stats().has(ability.stat())
                || sheet.raised().points().containsKey(ability)
                || vitals.score(sheet, ability) != sheet.get(ability.stat());
    }

    /** Whether this is a stat that hazards or travel use. */
    private static boolean isShown(Stat stat, GameSystem game) {
        return stat.kind() == Stat.Category.SAVE
                || stat.equals(Stat.SURVIVAL)
                || stat.equals(Stat.MEDICINE)
                || stat.equals(Stat.SPEED)
                || (game.keyStats().contains(stat) && stat.kind() != Stat.Category.SCORE);
    }

    private static int total(Stat stat, Body body) {
        if (stat.equals(Stat.SPEED)) {
            return Speeds.of(body);
        }
        boolean rolled = stat.kind() == Stat.Category.SAVE || (stat.isAdded() && stat.ability() != null);
        return rolled ? Saves.modifier(body, stat) : body.vitals().total(body.sheet(), stat);
    }

    /** Where the named helper cannot come, the most skilled at hand helps instead. */
    private static boolean couldAid(Creature helper, Creature patient) {
        return !helper.id().equals(patient.id())
                && !helper.vitals().isDead()
                && helper.sheet().group().equals(patient.sheet().group());
    }

    private static String routine(Creature creature, World world, boolean brief) {
        Routine routine = creature.sheet().routine();
        StringJoiner said = new StringJoiner(", ");
        if (routine.rest() != Routine.Rest.NIGHTLY) {
            said.add(routine.rest() == Routine.Rest.BED ? "bed rest" : "no rest");
        }
        if (routine.rations() != Routine.Rations.NORMAL) {
            said.add(
                    routine.rations() == Routine.Rations.NONE
                            ? "no rations"
                            : UserText.word(routine.rations()) + " rations");
        }
        if (routine.water() == Routine.Rations.HALF) {
            said.add("half water");
        }
        routine.appetite().phrases().forEach(said::add);
        Sheltered.on(creature.agenda()).stream()
                .map(shelter -> !brief ? shelter.toString() : shelter.isDaily() ? "camps" : "sheltered")
                .distinct()
                .forEach(said::add);
        String aid = routine.aid();
        if (aid != null) {
            said.add("first aid"
                    + world.withId(aid)
                            .filter(helper -> couldAid(helper, creature))
                            .map(helper -> " from " + helper.name())
                            .orElse("")
                    + (brief ? "" : " if dying"));
        }
        Routine.Care care = routine.care();
        if (care != null) {
            said.add("treated by " + (care.healer().isEmpty() ? "a healer" : care.healer()));
        }
        return said.toString();
    }
}
