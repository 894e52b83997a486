package peril.app.web.forms;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.web.http.FormData;
import peril.creature.HitDice;
import peril.creature.Rest;
import peril.hazard.Creature;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.script.verbs.care.RestVerb;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Durations;
import peril.world.World;

/** The commands that a button of the Rest dialog stands for: a rest, and then the time that it takes. */
public final class RestLines {
    /** The button that was pressed: a rest's word, a habit's, or {@link #SPEND}. */
    public static final String PRESSED = "rest";

    public static final String SPEND = "spend";

    /** Ticked to begin a rest and leave the clock where it is. */
    public static final String NO_TIME = "no-time";

    private static final String DICE = " " + RestVerb.DICE.typed() + " ";

    private RestLines() {}

    /** The field for the Hit Dice that this character is to spend. */
    public static String diceField(Creature creature) {
        return "dice-" + creature.id();
    }

    public static List<String> of(FormData form, World world) {
        String who = People.who(form, world);
        String pressed = form.get(PRESSED);
        List<Creature> resters = Language.who(Words.split(who).get(0).text(), world);
        if (pressed.equals(SPEND)) {
            return shortRests(who, resters, form, true);
        }
        Rest rest = resters.stream()
                .flatMap(each -> each.sheet().game().rests().called().stream())
                .filter(each -> UserText.word(each.kind()).equals(pressed))
                .findFirst()
                .orElse(null);
        if (rest == null) {
            // A habit, or something that the command will refuse in its own words.
            return List.of("rest " + who + " " + Words.quote(pressed));
        }
        String length = RestVerb.FOR.typed();
        boolean timed = rest.kind() == Rest.Kind.LONG && form.has(length);
        long seconds = timed ? form.read(length, Durations::parse) : rest.seconds();
        List<String> lines = new ArrayList<>(
                rest.kind() == Rest.Kind.SHORT
                        ? shortRests(who, resters, form, false)
                        : List.of(
                                "rest " + who + " long" + (timed ? " " + length + " " + Durations.say(seconds) : "")));
        if (!form.has(NO_TIME)) {
            lines.add("advance " + Durations.say(seconds));
        }
        return lines;
    }

    /** One line for each number of dice that was asked for. Those whose game has no short rest only wait. */
    private static List<String> shortRests(String who, List<Creature> resters, FormData form, boolean now) {
        Map<String, List<Creature>> byDice = new LinkedHashMap<>();
        for (Creature each : resters) {
            HitDice dice = each.sheet().game().rests().hitDice();
            String told = dice == null ? "" : told(each, dice, form);
            boolean idle = now && told.equals(DICE + 0);
            boolean rests = now
                    ? dice != null
                    : each.sheet().game().rests().find(Rest.Kind.SHORT).isPresent();
            if (rests && !idle) {
                byDice.computeIfAbsent(told, unused -> new ArrayList<>()).add(each);
            }
        }
        if (byDice.isEmpty()) {
            throw new Refusal("Nobody who is ticked would spend a Hit Die.", "Tick someone who would.").about("who");
        }
        return byDice.entrySet().stream()
                .map(some ->
                        "rest " + (some.getValue().size() == resters.size() ? who : names(some.getValue().stream()))
                                + " short" + some.getKey() + (now ? " " + RestVerb.NOW.typed() : ""))
                .toList();
    }

    private static String told(Creature creature, HitDice dice, FormData form) {
        String field = diceField(creature);
        int left = dice.left(creature.sheet(), creature.vitals());
        return form.has(field)
                ? DICE + form.read(field, typed -> UserText.whole(typed, "The number of dice", 0, left))
                : "";
    }

    private static String names(Stream<Creature> creatures) {
        return Words.quote(creatures.map(Creature::name).collect(Collectors.joining(",")));
    }
}
