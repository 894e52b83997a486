package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.ABILITY;
import static peril.games.fifth.paste.Phrases.CONDITION;
import static peril.games.fifth.paste.Phrases.DAMAGE;
import static peril.games.fifth.paste.Phrases.MONSTER;
import static peril.games.fifth.paste.Phrases.NO_SMALLER;
import static peril.games.fifth.paste.Phrases.ONE_DAMAGE;
import static peril.games.fifth.paste.Phrases.SAVE;
import static peril.games.fifth.paste.Phrases.VICTIM;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.games.fifth.paste.Reading.Place;
import peril.paste.Markup;

/** Reads an action sentence by sentence. One that it does not know becomes a reminder, and so does what may depend on it. */
final class ActionReader {
    private static final Pattern ATTACK =
            Phrases.of("(?:melee|ranged)(?: or ranged)?(?: weapon| spell)? attack(?: roll)? ?:.{0,250}?\\bHit ?: ?");

    private static final Pattern BETWEEN = Pattern.compile(
            "(?<=[.!?]) (?=\\p{Lu}|\\d-\\d\\.)(?<!\\d-\\d\\. )|(?<=[\\p{Ll})])(?<!First|Second|or) (?=(?:Failure|Success):)");

    private static final Pattern LABEL = Phrases.of("(hit|hit or miss|trigger|response|(?:first )?failure|second failure"
            + "|subsequent failures|failure by (\\d{1,2}) or more|success|failure or success) ?: ?(.*)");

    private static final Pattern CALL = Phrases.of("(?:response ?[-:] ?)?(" + ABILITY + ") saving throw ?: ?DC (\\d{1,2})\\b(.*)");

    private static final Pattern MUST = Phrases.of("(.{1,400}?) (?:must(?: then| each)? (?:make(?: on)?|succeed on)|(?:then )?makes) an? DC (\\d{1,2}) ("
            + ABILITY + ") " + SAVE + "(?: against ([a-z ]+?))?((?:,| or ).*)?");

    private static final Pattern FORCED = Phrases.of("(?:if|when) a creature .{1,200} can force (?:it|the creature) to make an? DC (\\d{1,2}) ("
            + ABILITY + ") " + SAVE + "(?: if " + MONSTER + " isn't incapacitated[a-z ]*)?");

    private static final Pattern FAILS = Phrases.of("each creature that fails an? DC (\\d{1,2}) (" + ABILITY + ") " + SAVE + " (is .*)");

    /** Whoever must save, at the end of the words before "must". "It" is the victim only after a clause about them. */
    private static final Pattern SAVER = Phrases.of("(?:^|, (?:and )?)(?:(?:the|that) (?:target|creature)|(?:each|any|every|one|all|an?) (?:[\\w-]+ ){0,2}"
            + "(?:creatures?|targets?|humanoids?|enem\\w+)\\b.*)$|^if (?:the|a|that) (?:target|creature)\\b.*, it$|^it$");

    private static final Pattern AFTER_DAMAGE = Phrases.of("(.*?),? and (?:the target|it)");
    private static final Pattern FOR_HALF = Phrases.of(", (?:taking|and takes) (" + DAMAGE + ") on a (?:failed save|failure)"
            + "(,? (?:or|and) half as much(?: damage)? on a (?:successful one|successful save|success))?");

    private static final String KIND = "(?:an? )?(?:non-?)?(?:undead|elf|construct|humanoid|giant|beast|fiend|dragon|ooze|plant)";
    private static final Pattern GATE = Phrases.of("if (?:(?:the )?target|it) is (?:(a creature(?: or (?:a flammable )?object)?)|((?:an? )?" + NO_SMALLER
            + "(?: creature)?|" + KIND + "(?: creature)?|a creature (?:other than|that isn't) " + KIND + "(?:,? (?:or )?" + KIND
            + "){0,3}))(?: and (" + MONSTER + " moved \\d+\\+ feet straight toward it immediately before the hit))?, (.*)");

    private static final Pattern NOT_ALREADY = Phrases.of("(.* \\(escape DC \\d+\\)) if (" + MONSTER + " isn't already [a-z ]+)(.*)");
    private static final Pattern CHARGE = Phrases.of("if " + MONSTER + " (?:moves|flies|is flying and dives) at least \\d+ (?:feet|ft\\.?) straight toward a"
            + " (?:target|creature) and then hits it with [a-z ]+, (the target takes an extra .*)");

    private static final Pattern OTHER = Phrases.of("(" + ONE_DAMAGE + ")(?:, | ?- ?| )or (" + ONE_DAMAGE
            + ") ((?:if|when|while) (?:(?! plus | and )[\\w' ])+)(?:,? ?-? ?(?=plus)|(?=,|$))(.*)");

    private static final Pattern SUBJECTED = Phrases.of("(?:(.*), and )?" + VICTIM + " (?:is subjected to the following effect|must make the following " + SAVE + ")");
    private static final Pattern AFTER_REST = Phrases.of("whenever the poisoned target finishes a long rest, it is subjected to the following effect");
    private static final Pattern VERB = Pattern.compile("(?:be|become|have|take|lose|fall|gain|suffer|die)\\b");
    private static final Pattern SWALLOWS = Phrases.of("(?:swallow|engulf).*");

    /** Words in what leads up to an action that do something to a victim, and so are more than scene-setting. */
    static final Pattern DOES_HARM = Phrases.of(Phrases.DICE + "|DC \\d|\\b(?:target|creature)s?\\b.* (?:(?:is|are|becomes?|falls?)(?: also| knocked)? "
            + "(?:" + CONDITION + "|swallowed|pushed|pulled)(?! by)|ha(?:s|ve) the " + CONDITION + "|can't|takes?\\b|ha(?:s|ve) disadvantage)");

    /** The switches that the text has, each with its printed words. */
    final Map<Switch, String> switches = new EnumMap<>(Switch.class);

    final Reading reading = new Reading();

    private final PrintedAction action;
    private final Set<Switch> thrown;
    private final Riders riders = new Riders(reading);
    private Place place = Place.LEAD;

    /** Whether a plain statement may now be taken as it stands: nothing before it was unread, or was true only at times. */
    private boolean sure = true;

    private boolean stopped;
    private boolean swallowed;

    /** The words that limit the sentence being read, which a reminder must keep. */
    private String gate = "";

    ActionReader(PrintedAction action, Set<Switch> thrown) {
        this.action = action;
        this.thrown = thrown;
        for (String sentence : BETWEEN.split(ATTACK.matcher(action.text()).replaceFirst("Hit: "), -1)) {
            if (!stopped) {
                labelled(sentence.replaceFirst("[.!]$", "").strip());
            }
        }
        if (place == Place.LEAD) {
            reading.reminders.clear();
            reading.reminders.add(action.text());
        }
    }

    private void labelled(String sentence) {
        Matcher call = CALL.matcher(sentence);
        Matcher label = LABEL.matcher(sentence);
        if (place == Place.LOST) {
            reading.reminders.add(sentence);
        } else if (call.matches()) {
            if (call(sentence, call.group(1), call.group(2)) && call.group(3).matches("(?i).*(advantage|automatically).*")) {
                reading.reminders.add(call.group(3));
            }
        } else if (!label.matches()) {
            sentence(sentence);
        } else if (enter(Phrases.lower(label.group(1)), label)) {
            sentence(label.group(3));
        } else {
            lose(sentence);
        }
    }

    private boolean enter(String name, Matcher label) {
        if (List.of("trigger", "response", "hit").contains(name)) {
            boolean first = place == Place.LEAD;
            place = name.equals("hit") ? Place.HIT : place;
            sure = true;
            return first;
        }
        if (reading.save.isEmpty()) {
            return name.equals("hit or miss") && Riders.isOfTheMonster(label.group(3));
        }
        boolean later = reading.keys.containsKey("first-save");
        place = switch (name) {
            case "failure", "first failure" -> later ? Place.LATER : Place.FAILURE;
            case "second failure" -> Place.SECOND;
            case "subsequent failures" -> Place.LATER;
            case "success" -> Place.SUCCESS;
            case "failure or success" -> Place.EITHER;
            default -> label.group(2) == null ? Place.LOST : riders.badly(label.group(2));
        };
        sure = true;
        return place != Place.LOST;
    }

    /** Peril plays one save of an action. False, with the rest left to the GM, if this is another. */
    private boolean call(String sentence, String ability, String dc) {
        if (!reading.save.isEmpty() || (place == Place.HIT && !sure && !riders.leadsToSave)) {
            lose(sentence);
            return false;
        }
        reading.save = Phrases.lower(ability).substring(0, 3) + "-save";
        reading.keys.put("dc", dc);
        place = Place.CALLED;
        sure = true;
        return true;
    }

    private void lose(String sentence) {
        place = Place.LOST;
        reading.reminders.add(sentence);
    }

    private void sentence(String whole) {
        Matcher form;
        String sentence = whole;
        if (place == Place.HIT && (form = OTHER.matcher(sentence)).matches()) {
            switches.put(Switch.OTHER_DAMAGE, form.group(2) + " " + form.group(3).strip());
            sentence = form.group(thrown.contains(Switch.OTHER_DAMAGE) ? 2 : 1)
                    + (form.group(4).startsWith("plus") ? " " : "")
                    + form.group(4);
        }
        if (place == Place.LEAD && (form = CHARGE.matcher(sentence)).matches()) {
            place = Place.HIT;
            sentence = form.group(1);
        }
        if (place != Place.LEAD && sure && (form = GATE.matcher(sentence)).matches()) {
            gated(whole, form.group(2) == null ? "" : "the target is " + form.group(2), form.group(3), form.group(4));
        } else if (place != Place.LEAD && sure && (form = NOT_ALREADY.matcher(sentence)).matches()) {
            gated(whole, form.group(2), "", form.group(1) + form.group(3));
        } else if (!plain(sentence)) {
            unread(sentence);
        }
    }

    private void gated(String whole, String only, String charge, String rest) {
        boolean charges = charge != null && !charge.isEmpty();
        if ((!only.isEmpty() && switches.containsKey(Switch.EXEMPT)) || (charges && switches.containsKey(Switch.STANDING))) {
            unread(whole);
            return;
        }
        if ((!only.isEmpty() && thrown.contains(Switch.EXEMPT)) || (charges && thrown.contains(Switch.STANDING))) {
            stopped = MUST.matcher(rest).matches() || SUBJECTED.matcher(rest).matches();
        } else {
            gate = only.isEmpty() ? "" : "if " + only + (charges ? " and " + charge : "") + ", ";
            boolean read = plain(rest);
            gate = "";
            if (!read) {
                unread(whole);
                return;
            }
        }
        if (!only.isEmpty()) {
            switches.put(Switch.EXEMPT, only);
        }
        if (charges) {
            switches.put(Switch.STANDING, charge);
        }
        // What follows a save that only some must make is for them too. Anything else may be for all, or not.
        sure &= (only.isEmpty() && !charges) || MUST.matcher(rest).matches();
    }

    /** False, with nothing changed, if it cannot be read. */
    private boolean plain(String sentence) {
        Matcher form;
        if ((form = MUST.matcher(sentence)).matches() && SAVER.matcher(form.group(1)).find()) {
            return mustSave(sentence, form);
        }
        if (place == Place.LEAD && (form = FORCED.matcher(sentence)).matches()) {
            return call(sentence, form.group(2), form.group(1));
        }
        if (place == Place.LEAD && (form = FAILS.matcher(sentence)).matches()) {
            return call(sentence, form.group(2), form.group(1)) && result(Place.FAILURE, form.group(3));
        }
        if (place == Place.HIT && sure && (form = SUBJECTED.matcher(sentence)).matches()) {
            riders.leadsToSave = form.group(1) == null || clauses(form.group(1));
            return riders.leadsToSave;
        }
        if (place == Place.HIT && sure && AFTER_REST.matcher(sentence).matches() && reading.of(place).find("poisoned").isPresent()) {
            reading.keys.put("first-save", "no");
            reading.repeat = new Said.Repeat("after rest", sentence);
            return true;
        }
        Optional<Riders.Branch> branch = riders.branch(sentence, place);
        if (branch.isPresent()) {
            Place before = place;
            result(branch.get().place(), branch.get().rest());
            // Such a result is one sentence long, though a rider may follow what comes at 0 hit points.
            sure &= place == Place.FAILURE;
            place = place == Place.FAILURE || place == Place.AT_ZERO ? place : before;
            return true;
        }
        if (riders.read(sentence, place)) {
            return true;
        }
        if (place == Place.LEAD && !(swallows() && Clauses.isRider(sentence))) {
            return !DOES_HARM.matcher(sentence).find();
        }
        place = place == Place.LEAD ? Place.FAILURE : place;
        return place != Place.CALLED && (sure || Clauses.isRider(sentence) || Riders.isRepeat(sentence)) && clauses(sentence);
    }

    private boolean swallows() {
        return swallowed || (SWALLOWS.matcher(action.name()).matches() && place != Place.HIT);
    }

    private boolean mustSave(String sentence, Matcher form) {
        String before = form.group(1);
        Matcher damage = AFTER_DAMAGE.matcher(before);
        if (place == Place.HIT && reading.save.isEmpty()) {
            if (!before.matches("(?i)" + VICTIM) && !(sure && damage.matches() && clauses(damage.group(1)))) {
                return false;
            }
        } else if (place == Place.LEAD && (DOES_HARM.matcher(before).find() || before.equalsIgnoreCase("it"))) {
            if (before.equalsIgnoreCase("it")) {
                return false;
            }
            reading.reminders.add(before);
        }
        if (!call(sentence, form.group(3), form.group(2))) {
            return true;
        }
        reading.against = "disease".equalsIgnoreCase(form.group(4)) ? "disease" : "";
        String rest = form.group(5) == null ? "" : form.group(5);
        Matcher half = FOR_HALF.matcher(rest);
        if (half.matches()) {
            reading.of(Place.FAILURE).damage.addAll(Deeds.damage(half.group(1)));
            reading.keys.put("success", half.group(2) == null ? "" : "half");
            // What follows may hang on the failure, or not.
            place = half.group(2) == null ? Place.FAILURE : Place.EITHER;
            sure = false;
        } else if (rest.matches("(?i),? or .*")) {
            result(Place.FAILURE, asStatement(rest.replaceFirst("(?i),? or ", "")));
        } else if (!rest.isEmpty() && !rest.matches("(?i), unless " + MONSTER + " is incapacitated")) {
            reading.reminders.add("the save is made" + rest);
        }
        return true;
    }

    /** "be poisoned" is "the target is poisoned". */
    private static String asStatement(String words) {
        Matcher verb = VERB.matcher(words);
        if (!verb.lookingAt()) {
            return words;
        }
        String stated = switch (verb.group()) {
            case "be" -> "is";
            case "have" -> "has";
            default -> verb.group() + "s";
        };
        return "the target " + stated + words.substring(verb.end());
    }

    private boolean result(Place next, String words) {
        place = next;
        sure = true;
        if (!riders.read(words, place) && !clauses(words)) {
            unread(words);
        }
        return true;
    }

    private boolean clauses(String sentence) {
        String words = place == Place.SECOND ? Riders.withoutInstead(sentence) : sentence;
        Said said = Clauses.read(words.replaceFirst("(?i)^in addition, ", ""), reading.known(place), action.offTurn(), swallows()).orElse(null);
        if (said == null || !riders.take(said, place)) {
            return false;
        }
        swallowed |= said.swallows;
        said.unplayed.forEach(this::remind);
        sure &= said.unplayed.isEmpty() || !said.outcome.states.isEmpty();
        return true;
    }

    private void unread(String sentence) {
        remind(sentence);
        sure = false;
    }

    private void remind(String words) {
        String plain = gate + Markup.trimmed(words);
        switch (place) {
            case FAILURE -> (plain.matches("(?i).*succe(?:ss|ed).*") ? reading.reminders : reading.onFailure).add(plain);
            case BADLY -> reading.onFailure.add("on a failure by " + reading.keys.get("fails-by") + " or more: " + plain);
            case SECOND -> reading.onFailure.add("on a second failure: " + plain);
            case LATER -> reading.onFailure.add("on a later failure: " + plain);
            case SUCCESS -> reading.reminders.add("on a success: " + plain);
            case AT_ZERO -> reading.reminders.add("if it takes them to 0 hit points: " + plain);
            default -> reading.reminders.add(plain);
        }
    }
}
