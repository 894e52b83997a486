package peril.odds;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.creature.Condition;
import peril.creature.Sheet;
import peril.hazard.Creature;
import peril.hazard.Rulebook;
import peril.pack.OwnWords;
import peril.script.verbs.triggers.TriggerCheck;
import peril.script.verbs.triggers.Triggers;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.world.Trigger;
import peril.world.World;

/** Reads an {@link Outcome} about those in a world. Its test is read as a standing order's is. */
record OutcomeReader(World world) {
    private static final Pattern EVER = Pattern.compile("ever[ ._-](.+)");

    /** A valued condition, as in "exhaustion 3", which means 3 or more. */
    private static final Pattern LEVEL = Pattern.compile("(.+)-(\\d{1,7})");

    private static final String EXAMPLES =
            "Write it like dead, has poison, \"ever hp under 25%\" or \"ever exhaustion over 2\".";

    Outcome read(String typed, String who) {
        String words = UserText.key(typed).replaceAll("\\s+", " ");
        Matcher ever = EVER.matcher(words);
        boolean isEver = ever.matches();
        String text = (isEver ? ever.group(1) : words).replaceFirst("^(is|are) ", "");
        String id = text.equals("death") ? Outcome.DEAD : Rulebook.id(text);
        if (id.equals(Outcome.MEAN_HP)) {
            if (isEver) {
                throw new Refusal("Mean hit points are taken at the end.", "Leave out ever, or ask ever hp under 25%.");
            }
            return new Outcome(id, who, null, "", false);
        }
        Named named = named(id, text, who);
        String prefix = !isEver ? "" : Outcome.EVER.containsKey("ever." + named.name()) ? "ever." : "ever ";
        return new Outcome(prefix + named.name(), who, named.test(), named.state(), isEver);
    }

    private record Named(String name, Trigger.OfCharacter test, String state) {
        Named(String name, Trigger.OfCharacter test) {
            this(name, test, Outcome.being(name));
        }
    }

    private Named named(String id, String text, String who) {
        Rulebook rulebook = world.rulebook();
        Trigger.OfCharacter own = Outcome.OWN.get(id);
        if (own != null) {
            return new Named(id, own);
        }
        if (Triggers.status(id).isPresent() || rulebook.conditions().containsKey(id)) {
            return new Named(id, test(id));
        }
        Matcher level = LEVEL.matcher(id);
        if (level.matches() && !Triggers.isOfNumber(text) && !text.startsWith("has ") && !text.startsWith("at ")) {
            Condition condition = rulebook.condition(level.group(1));
            if (condition.takesValue()) {
                int least = Integer.parseInt(level.group(2));
                return new Named(
                        rulebook.particular(condition.id() + " " + least).toString(),
                        test(condition.id() + " over " + (least - 1)));
            }
        }
        if (!text.contains(" ") && !TriggerCheck.isKnown(Condition.plain(id), world)) {
            throw Spelling.unknown("outcome", text, Outcome.names(rulebook)).wordedFor(OwnWords.of(world));
        }
        Trigger.OfCharacter test = test(text);
        TriggerCheck.refuseIfNeverTrue(test, sheets(who), world);
        return text.startsWith("has ") || Triggers.isOfNumber(text)
                ? new Named(text, test, "having " + text.replaceFirst("^has ", "") + ", or being dead")
                : new Named(text, test);
    }

    private Trigger.OfCharacter test(String text) {
        if (Triggers.read(text, world.rulebook(), world.ownThings()::contains, EXAMPLES)
                instanceof Trigger.OfCharacter test) {
            return test;
        }
        throw new Refusal(Refusal.quote(text) + " is not about a character, as an outcome must be.", EXAMPLES);
    }

    private List<Sheet> sheets(String who) {
        return world.creatures().stream()
                .filter(creature ->
                        who.isEmpty() || UserText.key(creature.name()).equals(UserText.key(who)))
                .map(Creature::sheet)
                .toList();
    }
}
