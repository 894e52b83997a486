package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.ABILITY;
import static peril.games.fifth.paste.Phrases.AMOUNT;
import static peril.games.fifth.paste.Phrases.CONDITION;
import static peril.games.fifth.paste.Phrases.TYPE;
import static peril.games.fifth.paste.Phrases.VICTIMS;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import peril.text.English;

/**
 * The things that a clause may do to a victim and that Peril can play. Each matches between the subject and the
 * duration.
 */
final class Deeds {
    private record Deed(Pattern words, BiConsumer<MatchResult, Said> does) {
        Deed(String regex, BiConsumer<MatchResult, Said> does) {
            this(Phrases.of(regex), does);
        }
    }

    private static final String FALLS = " (?:also )?(?:decreases|is reduced|reduced) by ";
    private static final String MAXIMUM = "(?:ha(?:s|ve) )?" + VICTIMS + " hit point maximum";
    private static final String SPEED = "(?:ha(?:s|ve) )?" + VICTIMS + " speed ";
    private static final String AGAIN = "(?: at the (start|end) of " + Phrases.EACH_TURN + "| (?:for )?every ("
            + Phrases.TIME + ")(?: that elapse)?)?";

    private static final Pattern ONE_DAMAGE = Phrases.of("(" + AMOUNT + ") (?:(" + TYPE + ") )?damage");
    private static final Pattern ONE_CONDITION = Phrases.of(CONDITION);

    private static final List<Deed> ALL = List.of(
            new Deed("(?:takes? )?(?:an extra )?(" + Phrases.DAMAGE + ")" + AGAIN, (found, said) -> {
                List<String> parts = damage(found.group(1));
                if (!said.repeats(found, String.join(" and ", parts))) {
                    said.outcome.damage.addAll(parts);
                }
            }),
            new Deed(
                    "(?:is|be|becomes?) (?:magically )?cursed (?:with ([a-z' ]+)|if it is a creature)$",
                    (found, said) -> {
                        said.state("cursed");
                        // Other curses are described in the sentences that follow, but lycanthropy has rules of its
                        // own.
                        if (found.group().endsWith("lycanthropy")) {
                            said.unplayed.add("the curse is " + found.group(1));
                        }
                    }),
            new Deed(
                    "is (?:swallowed|engulfed)(?: by the \\w+)?(?:,? and (?:no longer grappled|the grappled condition ends))?",
                    (found, said) -> {
                        said.swallows = true;
                        said.unplayed.add("the target " + found.group());
                    }),
            new Deed(
                    "(?:(?:is|be|becomes?|falls?|ha(?:s|ve)) )?(?:(?:also|magically|instantly|knocked) ){0,2}(?:the )?("
                            + CONDITION + "(?:(?:,? and|,) (?:knocked )?" + CONDITION
                            + "){0,3})(?! (?:target|creature))(?: conditions?)?"
                            + "(?: by (?:it|webbing|the [\\p{L}-]+))?(?: \\((escape DC \\d{1,2})\\))?"
                            + "(?: from (?:one of \\w+|both|all \\w+)(?: of the \\w+'s)?(?: front)? \\w+)?",
                    (found, said) -> {
                        ONE_CONDITION
                                .matcher(found.group(1))
                                .results()
                                .forEach(id -> said.state(Phrases.lower(id.group())));
                        if (found.group(2) != null) {
                            said.ends.add(found.group(2));
                        }
                        if (said.outcome.find("grappled").isPresent()
                                && said.outcome.find("restrained").isPresent()) {
                            said.restsOn = "grappled";
                        }
                    }),
            // These change nothing on a sheet.
            new Deed(
                    "(?:magically )?begins to turn to stone(?= and )|can't be targeted by the \\w+'s \\w+",
                    (found, said) -> {}),
            new Deed(
                    "can (?:take|use) either an action or a bonus action on its turn,(?: but)? not both",
                    (found, said) -> said.state("one-action")),
            new Deed("can't make more than one attack on its turn", (found, said) -> said.state("one-attack")),
            new Deed(
                    "has disadvantage on strength-based (?:d20 tests|attack rolls, strength checks, and strength saving throws)",
                    (found, said) -> said.state("str-disadvantage")),
            new Deed("can(?:'t|not) regain hit points", (found, said) -> said.state("no-healing")),
            new Deed(
                    "can(?:'t|not) (?:take|use) (?:reactions|a reaction)", (found, said) -> said.state("no-reactions")),
            new Deed(SPEED + "(?:is )?halved", (found, said) -> said.state("half-speed")),
            new Deed(SPEED + "(?:is|becomes|(?:is )?reduced to) 0", (found, said) -> said.state("no-speed")),
            new Deed(
                    SPEED + "(?:decreases|is reduced) by 10 (?:feet|ft\\.?)",
                    (found, said) -> said.state("speed-minus-10")),
            new Deed("gains no benefit from finishing (?:a )?(short|long|short or long) rests?", (found, said) -> {
                for (String rest : Phrases.lower(found.group(1)).split(" or ", -1)) {
                    said.state("no-" + rest + "-rest");
                }
            }),
            new Deed(
                    MAXIMUM + FALLS + "an amount equal to the (?:(" + TYPE + ") )?damage taken",
                    (found, said) -> said.drains = found.group(1) == null ? "" : Phrases.lower(found.group(1))),
            new Deed(MAXIMUM + FALLS + "(" + AMOUNT + ")" + AGAIN, (found, said) -> {
                String part = Phrases.dice(found.group(1)) + " max hp";
                if (!said.repeats(found, part)) {
                    said.outcome.harms.add(part);
                }
            }),
            new Deed(
                    MAXIMUM + " doesn't return to normal when finishing a long rest",
                    (found, said) -> said.holds = "all max hp"),
            new Deed("doesn't return to normal until the poisoned condition ends on the target", (found, said) -> {
                said.holds = "max hp";
            }),
            new Deed(
                    VICTIMS + " (" + ABILITY + ") score" + FALLS + "(" + AMOUNT + ")",
                    (found, said) -> said.outcome.harms.add(Phrases.dice(found.group(2)) + " "
                            + English.capital(Phrases.lower(found.group(1)).substring(0, 3)))),
            new Deed(
                    "(?:gains?|suffers?) (one|a|[1-5]) (?:exhaustion levels?|levels? of exhaustion)",
                    (found, said) -> said.outcome.harms.add(
                            (found.group(1).matches("\\d") ? found.group(1) : "1") + " exhaustion")),
            // What it does is in the sentences that follow.
            new Deed("receives " + Wounds.WOUND + "( if it doesn't have one)?$", (found, said) -> {
                said.wounds = found.group();
                said.once = found.group(1) != null;
            }),
            new Deed("drops to 0 hit points", (found, said) -> said.outcome.harms.add("drop to 0")),
            new Deed("starts burning", (found, said) -> said.outcome.harms.add("expose fire")),
            new Deed("(?:is|becomes) stable", (found, said) -> said.outcome.harms.add("stabilize")),
            new Deed("dies?\\b", (found, said) -> said.outcome.harms.add("death")));

    private Deeds() {}

    /** Reads one, if one comes next. */
    static boolean read(Cursor at, Said said) {
        for (Deed deed : ALL) {
            MatchResult found = at.take(deed.words());
            if (found != null) {
                deed.does().accept(found, said);
                return true;
            }
        }
        return false;
    }

    /** Each part of a {@link Phrases#DAMAGE}, as a pack takes it. */
    static List<String> damage(String printed) {
        return ONE_DAMAGE
                .matcher(printed)
                .results()
                .map(part ->
                        Phrases.dice(part.group(1)) + (part.group(2) == null ? "" : " " + Phrases.lower(part.group(2))))
                .toList();
    }
}
