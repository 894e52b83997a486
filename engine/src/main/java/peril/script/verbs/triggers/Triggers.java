package peril.script.verbs.triggers;

import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Condition;
import peril.creature.Sheet;
import peril.creature.rules.Conditions;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.games.Games;
import peril.group.Stores;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.Entry;
import peril.hazard.Rulebook;
import peril.script.verbs.stores.StoreVerbs;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Clock;
import peril.world.Trigger;

/** Reads the test of a standing order. */
public final class Triggers {
    static final Pattern NUMBER = Pattern.compile("(.+) (under|over|below|above) (-?\\d{1,7}(?:\\.\\d{1,6})?) ?(%?)");

    private static final String EXAMPLES = "Write it like dying, hp under 50%, has poison, water under 10 or at 20:00.";

    private Triggers() {}

    /** {@code isOwnThing} says whether a word that means nothing else is a thing of the GM's own. */
    public static Trigger read(String typed, Rulebook rulebook, Predicate<String> isOwnThing) {
        return read(typed, rulebook, isOwnThing, EXAMPLES);
    }

    /** {@code examples} is the mend for words that are no test at all. */
    public static Trigger read(String typed, Rulebook rulebook, Predicate<String> isOwnThing, String examples) {
        String text = UserText.key(typed).replaceFirst("^(is|are) ", "");
        if (text.startsWith("at ")) {
            return new Trigger.AtTime(text, Clock.timeOfDay(text.substring(3)));
        }
        if (text.startsWith("has ")) {
            String what = rulebook.hazardOrSort(text.substring(4));
            return new Trigger.OfCharacter(text, agenda -> has(agenda, what), (sheet, vitals, modifiers) -> true);
        }
        Matcher number = NUMBER.matcher(text);
        if (number.matches()) {
            return number(number, rulebook, isOwnThing);
        }
        Optional<Status> status = status(text);
        if (status.isPresent()) {
            return new Trigger.OfCharacter(text, (sheet, vitals, modifiers) -> vitals.status() == status.get());
        }
        if (text.contains(" ") && !rulebook.conditions().containsKey(Rulebook.id(text))) {
            throw new Refusal(Refusal.quote(typed) + " is not a test.", examples);
        }
        Condition condition = rulebook.condition(text);
        return new Trigger.OfCharacter(
                text,
                (sheet, vitals, modifiers) -> modifiers
                        .get()
                        .conditionNames(sheet, vitals)
                        .contains(condition.in(sheet.game()).id()));
    }

    /** Whether it has the form of "hp under 10". */
    public static boolean isOfNumber(String text) {
        return NUMBER.matcher(text).matches();
    }

    public static Optional<Status> status(String word) {
        return Stream.of(Status.values())
                .filter(status -> UserText.word(status).equals(word))
                .findFirst();
    }

    /** Nobody acts on what does not show yet. */
    private static boolean has(Agenda agenda, String what) {
        for (Entry entry : agenda.entries()) {
            Course.Running running = entry.running();
            if (running != null && running.is(what) && running.shows()) {
                return true;
            }
        }
        return false;
    }

    static boolean isUnder(Matcher form) {
        return List.of("under", "below").contains(form.group(2));
    }

    private static Trigger number(Matcher form, Rulebook rulebook, Predicate<String> isOwnThing) {
        String text = form.group();
        String what = Rulebook.id(form.group(1)).replace("hit-points", Stat.HP.id());
        double limit = Double.parseDouble(form.group(3));
        DoublePredicate holds = isUnder(form) ? value -> value < limit : value -> value > limit;
        boolean percent = !form.group(4).isEmpty();
        if (what.equals(Stat.HP.id())) {
            return new Trigger.OfCharacter(
                    text,
                    (sheet, vitals, modifiers) ->
                            holds.test(percent ? 100.0 * vitals.hp(sheet) / vitals.maxHp(sheet) : vitals.hp(sheet)));
        }
        if (percent) {
            throw new Refusal("Only hp can be tested as a percentage.", "Leave out the %.");
        }
        if (StoreVerbs.isCounted(what, rulebook)) {
            return new Trigger.OfStore(text, what, holds);
        }
        String stat = Ability.named(what).map(ability -> ability.stat().id()).orElse(what);
        if (Games.played().stream().anyMatch(game -> game.stat(stat) != null)) {
            return new Trigger.OfCharacter(text, (sheet, vitals, modifiers) -> {
                Stat own = statOf(sheet, stat);
                return own != null && holds.test(vitals.total(sheet, own));
            });
        }
        Condition condition = rulebook.conditions().get(what);
        if (condition == null || !condition.takesValue()) {
            if (isOwnThing.test(what)) {
                return new Trigger.OfStore(text, what, holds);
            }
            throw Spelling.unknown("number to test", form.group(1), numbers(rulebook));
        }
        return new Trigger.OfCharacter(
                text,
                (sheet, vitals, modifiers) -> holds.test(Conditions.value(
                        sheet,
                        vitals,
                        modifiers.get(),
                        condition.in(sheet.game()).id())));
    }

    /** An ability's name means its score, and never a modifier that answers to the same word. */
    static @Nullable Stat statOf(Sheet sheet, String word) {
        Stat stat = sheet.game().stat(word);
        boolean score = Ability.named(word).isPresent();
        return stat != null && sheet.has(stat) && score == (stat.kind() == Stat.Category.SCORE) ? stat : null;
    }

    private static List<String> numbers(Rulebook rulebook) {
        return Stream.of(
                        Stream.of(Stat.HP.id()),
                        Ability.ALL.stream().map(UserText::word),
                        rulebook.conditions().values().stream()
                                .filter(Condition::takesValue)
                                .map(Condition::id),
                        Stores.things(rulebook).stream())
                .flatMap(words -> words)
                .toList();
    }
}
