package peril.save;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import peril.dice.Dice;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.pack.kinds.EffectWords;
import peril.script.syntax.OptionParser;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.script.verbs.effects.TypedCondition;
import peril.script.verbs.line.Verb;
import peril.text.Refusal;
import peril.text.UserText;

/** Rewrites a line of format 1 that would now be refused or read differently, so that it means what it did. */
final class LineUpgrade {
    /** The options of format 1 that took a length of time. */
    private static final List<String> TIMES =
            List.of("--for", "--in", "--left", "--due", "--incubation", "--onset", "--breath");

    private static final Pattern GLUED_DAYS = Pattern.compile("(?i)(?<![a-z])d(?=\\d)");
    private static final Pattern LONE_D = Pattern.compile("(?i)(?<![^ ])d(?![^ ])");
    private static final Words.Word CUSTOM = new Words.Word("--custom", false);

    private final List<Words.Word> words;

    private LineUpgrade(List<Words.Word> words) {
        this.words = new ArrayList<>(words);
    }

    /** {@code rulebook} is the one that the line was played under. Most lines never ask for it. */
    static String of(String line, Supplier<Rulebook> rulebook) {
        List<Words.Word> typed = Words.split(line);
        if (typed.isEmpty()) {
            return line;
        }
        LineUpgrade upgrade = new LineUpgrade(typed);
        switch (Language.verb(typed.get(0).text()).map(Verb::name).orElse("")) {
            case "advance", "rule" -> upgrade.separateDays(0);
            case "damage", "heal" -> upgrade.raiseAmountToZero();
            case "expose" -> upgrade.raiseWoundToZero();
            case "bonus" -> upgrade.keepStacking();
            case "condition" -> upgrade.keepName(rulebook.get());
            case "save" -> upgrade.keepConditions(rulebook.get());
            default -> {}
        }
        upgrade.dropTimeOfRemoval();
        TIMES.forEach(option -> upgrade.separateDays(upgrade.indexOf(option)));
        return upgrade.words.equals(typed) ? line : Words.retype(upgrade.words);
    }

    /** In format 1, "1d6 rounds" meant a day and six rounds. It is rewritten as "1d 6 rounds", which still does. */
    private void separateDays(int from) {
        if (from >= 0) {
            withValue(from)
                    .replaceAll(word -> new Words.Word(
                            GLUED_DAYS
                                    .matcher(LONE_D.matcher(word.text()).replaceAll("days"))
                                    .replaceAll("d "),
                            word.quoted()));
        }
    }

    /**
     * Format 1 took any words as a condition's name, even "anthrax" or "blinded 10min", so such a name is marked as
     * custom.
     */
    private void keepName(Rulebook rulebook) {
        List<Words.Word> arguments = parsed().rest();
        if (!TypedCondition.isOnlyAName(text(arguments.subList(2, arguments.size())), rulebook)) {
            words.add(CUSTOM);
        }
    }

    private void keepConditions(Rulebook rulebook) {
        try {
            parsed().options().values().forEach(effect -> EffectWords.parse(effect, rulebook, List.of()));
        } catch (Refusal mistaken) {
            words.add(CUSTOM);
        }
    }

    private OptionParser.Parsed parsed() {
        Verb verb = Language.verb(words.get(0).text()).orElseThrow();
        return OptionParser.only(verb.usage().options(), words, verb.name(), Refusal::new);
    }

    /** In format 1, --for did nothing when given with --remove. */
    private void dropTimeOfRemoval() {
        if (indexOf("--remove") >= 0
                && indexOf("--for") >= 0
                && UserText.yesOrNo(parsed().options().getOrDefault("remove", "no"), "--remove")) {
            withValue(indexOf("--for")).clear();
        }
    }

    private void raiseAmountToZero() {
        OptionParser.Parsed parsed = OptionParser.some(List.of(Option.of("ability", Option.Type.TEXT, "")), words);
        if (isBelowZero(text(parsed.rest().subList(2, parsed.rest().size())))) {
            words.clear();
            words.addAll(parsed.rest().subList(0, 2));
            words.add(new Words.Word("0", false));
            parsed.options().forEach((name, value) -> words.add(new Words.Word("--" + name + "=" + value, false)));
        }
    }

    private void raiseWoundToZero() {
        int at = indexOf("--wound");
        if (at >= 0) {
            List<Words.Word> option = withValue(at);
            if (isBelowZero(text(option).substring("--wound=".length()))) {
                option.clear();
                option.add(new Words.Word("--wound=0", false));
            }
        }
    }

    /** Whether these dice always total less than 0. In format 1 such dice did nothing. */
    static boolean isBelowZero(String dice) {
        return Dice.parse(dice).most() < 0;
    }

    private static String text(List<Words.Word> words) {
        return words.stream().map(Words.Word::text).collect(Collectors.joining(" "));
    }

    /** A view of the words from this one to the next option. */
    private List<Words.Word> withValue(int from) {
        int end = from + 1;
        while (end < words.size() && !words.get(end).isOption()) {
            end++;
        }
        return words.subList(from, end);
    }

    /** In format 1, two bonuses of the same name added up, so --stack is added. */
    private void keepStacking() {
        if (indexOf("--name") >= 0 && indexOf("--remove") < 0) {
            words.add(new Words.Word("--stack", false));
        }
    }

    private int indexOf(String option) {
        return IntStream.range(0, words.size())
                .filter(i -> words.get(i).isOption()
                        && UserText.key(words.get(i).text()).split("=", 2)[0].equals(option))
                .findFirst()
                .orElse(-1);
    }
}
