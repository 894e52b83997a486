package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.MONSTER;
import static peril.games.fifth.paste.Phrases.VICTIM;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import peril.games.fifth.paste.Reading.Place;
import peril.paste.Markup;

/** Reads an action sentence by sentence. One that it does not know becomes a reminder, and so does what may depend on it. */
final class ActionReader {
    /** The switches that the text has, each with its printed words. */
    final Map<Switch, String> switches = new EnumMap<>(Switch.class);

    final Reading reading = new Reading();

    private final PrintedAction action;
    private final Set<Switch> thrown;
    private final Riders riders = new Riders(reading);
    private final Branches branches = new Branches(reading);
    private Place place = Place.LEAD;

    /** Whether a plain statement may now be taken as it stands: nothing before it was unread, or was true only at times. */
    private boolean sure = true;

    /** Whether the last sentence said that a save follows. */
    private boolean leadsToSave;

    private boolean stopped;
    private boolean swallowed;

    /** Whether something after the save was said of some victims only. */
    private boolean someOnly;

    /** The words that limit the sentence being read, which a reminder must keep. */
    private String gate = "";

    ActionReader(PrintedAction action, Set<Switch> thrown) {
        this.action = action;
        this.thrown = thrown;
        for (String sentence :
                Forms.BETWEEN.split(Forms.ATTACK.matcher(action.text()).replaceFirst("Hit: "), -1)) {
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
        Matcher call = Forms.CALL.matcher(sentence);
        Matcher label = Forms.LABEL.matcher(sentence);
        if (place == Place.LOST) {
            reading.reminders.add(sentence);
        } else if (call.matches()) {
            if (call(sentence, call.group(1), call.group(2))
                    && call.group(3).matches("(?i).*(advantage|automatically).*")) {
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
            return name.equals("hit or miss") && Asides.isOne(label.group(3));
        }
        boolean later = reading.keys.containsKey("first-save");
        place = switch (name) {
            case "failure", "first failure" -> later ? Place.LATER : Place.FAILURE;
            case "second failure" -> Place.SECOND;
            case "subsequent failures" -> Place.LATER;
            case "success" -> Place.SUCCESS;
            case "failure or success" -> Place.EITHER;
            default -> label.group(2) == null ? Place.LOST : branches.badly(label.group(2));
        };
        sure = true;
        return place != Place.LOST;
    }

    /** Peril plays one save of an action. False, with the rest left to the GM, if this is another. */
    private boolean call(String sentence, String ability, String dc) {
        if (!reading.save.isEmpty() || (place == Place.HIT && !sure && !leadsToSave)) {
            lose(sentence);
            return false;
        }
        reading.save = Phrases.lower(ability).substring(0, 3) + "-save";
        reading.keys.put("dc", dc);
        place = Place.CALLED;
        branches.anotherRoll = false;
        sure = true;
        return true;
    }

    private void lose(String sentence) {
        place = Place.LOST;
        reading.reminders.add(sentence);
    }

    private void sentence(String whole) {
        String sentence = whole;
        Matcher other = Forms.OTHER.matcher(sentence);
        if (place == Place.HIT && other.matches()) {
            switches.put(
                    Switch.OTHER_DAMAGE, other.group(2) + " " + other.group(3).strip());
            sentence = other.group(thrown.contains(Switch.OTHER_DAMAGE) ? 2 : 1)
                    + (other.group(4).startsWith("plus") ? " " : "")
                    + other.group(4);
        }
        Matcher charge = Forms.CHARGE.matcher(sentence);
        if (place == Place.LEAD && charge.matches()) {
            place = Place.HIT;
            sentence = charge.group(1);
        }
        Matcher limit = Forms.GATE.matcher(sentence);
        Matcher notAlready = Forms.NOT_ALREADY.matcher(sentence);
        if (place != Place.LEAD && sure && limit.matches()) {
            gated(
                    whole,
                    limit.group(2) == null ? "" : "the target is " + limit.group(2),
                    limit.group(3),
                    limit.group(4));
        } else if (place != Place.LEAD && sure && notAlready.matches()) {
            gated(whole, notAlready.group(2), "", notAlready.group(1) + notAlready.group(3));
        } else if (!plain(sentence)) {
            unread(sentence);
        }
    }

    private void gated(String whole, String only, String charge, String rest) {
        someOnly |= !only.isEmpty();
        boolean charges = charge != null && !charge.isEmpty();
        if ((!only.isEmpty() && switches.containsKey(Switch.EXEMPT))
                || (charges && switches.containsKey(Switch.STANDING))) {
            unread(whole);
            return;
        }
        if ((!only.isEmpty() && thrown.contains(Switch.EXEMPT)) || (charges && thrown.contains(Switch.STANDING))) {
            stopped = Forms.MUST.matcher(rest).matches()
                    || Forms.SUBJECTED.matcher(rest).matches();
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
        sure &= (only.isEmpty() && !charges) || Forms.MUST.matcher(rest).matches();
    }

    /** False, with nothing changed, if it cannot be read. */
    private boolean plain(String sentence) {
        Matcher must = Forms.MUST.matcher(sentence);
        if (must.matches()
                && Forms.SAVER.matcher(must.group(1)).find()
                && !must.group(1).contains("another")) {
            return mustSave(sentence, must);
        }
        Matcher forced = Forms.FORCED.matcher(sentence);
        if (place == Place.LEAD && forced.matches()) {
            return call(sentence, forced.group(2), forced.group(1));
        }
        Matcher fails = Forms.FAILS.matcher(sentence);
        if (place == Place.LEAD && fails.matches()) {
            return call(sentence, fails.group(2), fails.group(1)) && result(Place.FAILURE, fails.group(3));
        }
        Matcher subjected = Forms.SUBJECTED.matcher(sentence);
        if (place == Place.HIT && sure && subjected.matches()) {
            leadsToSave = subjected.group(1) == null || clauses(subjected.group(1));
            return leadsToSave;
        }
        if (place == Place.HIT
                && sure
                && Forms.AFTER_REST.matcher(sentence).matches()
                && reading.of(place).find("poisoned").isPresent()) {
            reading.keys.put("first-save", "no");
            reading.repeat = new Said.Repeat("after rest", sentence);
            return true;
        }
        if (either(sentence)) {
            return true;
        }
        Optional<Branches.Branch> branch = branches.branch(sentence, place);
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
            return !Forms.DOES_HARM.matcher(sentence).find();
        }
        place = place == Place.LEAD ? Place.FAILURE : place;
        return place != Place.CALLED
                && (sure || Clauses.isRider(sentence) || Riders.isRepeat(sentence))
                && clauses(sentence);
    }

    /** Reads a sentence that offers one thing in place of another. */
    private boolean either(String sentence) {
        Matcher grapples = Forms.GRAPPLES_INSTEAD.matcher(sentence);
        if (place == Place.HIT && sure && grapples.matches() && !reading.isMoreThanDamage()) {
            switches.put(Switch.GRAPPLE, grapples.group(1));
            if (thrown.contains(Switch.GRAPPLE)) {
                reading.of(place).damage.clear();
                clauses("it is grappled (" + grapples.group(1) + ")");
            }
            sure = false;
            return true;
        }
        Matcher low = Forms.IF_LOW.matcher(sentence);
        if (place == Place.FAILURE && sure && reading.of(place).isEmpty() && low.matches()) {
            place = Place.LOW;
            reading.keys.put("low", low.group(1));
            boolean read = clauses(low.group(2));
            place = read ? Place.LOW : Place.FAILURE;
            reading.keys.put("low", read ? low.group(1) : "");
            sure = false;
            return read;
        }
        Matcher otherwise = Forms.OTHERWISE.matcher(sentence);
        if (place == Place.LOW && otherwise.matches()) {
            result(Place.FAILURE, otherwise.group(1));
            sure = false;
            return true;
        }
        return false;
    }

    private boolean swallows() {
        return swallowed || (Forms.SWALLOWS.matcher(action.name()).matches() && place != Place.HIT && !someOnly);
    }

    private boolean mustSave(String sentence, Matcher form) {
        String before = form.group(1);
        Matcher damage = Forms.AFTER_DAMAGE.matcher(before);
        if (place == Place.HIT && reading.save.isEmpty()) {
            if (!before.matches("(?i)" + VICTIM) && !(sure && damage.matches() && clauses(damage.group(1)))) {
                return false;
            }
        } else if (place == Place.LEAD && (Forms.DOES_HARM.matcher(before).find() || before.equalsIgnoreCase("it"))) {
            if (before.equalsIgnoreCase("it")) {
                return false;
            }
            reading.reminders.add(before);
        }
        if (!call(sentence, form.group(3), form.group(2))) {
            return true;
        }
        reading.against = form.group(4) != null && form.group(4).matches("disease|poison") ? form.group(4) : "";
        String rest = form.group(5) == null ? "" : form.group(5);
        Matcher half = Forms.FOR_HALF.matcher(rest);
        if (half.matches()) {
            reading.of(Place.FAILURE).damage.addAll(Deeds.damage(half.group(1)));
            reading.keys.put("success", half.group(2) == null ? "" : "half");
            // What follows may hang on the failure, or not.
            place = half.group(2) == null ? Place.FAILURE : Place.EITHER;
            sure = false;
        } else if (rest.matches("(?i),? or .*")) {
            result(Place.FAILURE, Forms.asStatement(rest.replaceFirst("(?i),? or ", "")));
        } else if (!rest.isEmpty() && !rest.matches("(?i), unless " + MONSTER + " is incapacitated")) {
            reading.reminders.add("the save is made" + rest);
        }
        return true;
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
        Said said = Clauses.read(
                        words.replaceFirst("(?i)^in addition, ", ""),
                        reading.known(place),
                        action.offTurn(),
                        swallows())
                .orElse(null);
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
        someOnly |= place != Place.LEAD && sentence.matches("(?i)(?:if|unless) .*(?:swallow|engulf).*");
        branches.anotherRoll |= sentence.matches("(?i).*\\b(?:checks?|sav(?:e|ing)|rolls?|contest\\w*)\\b.*");
    }

    private void remind(String words) {
        String plain = gate + Markup.trimmed(words);
        switch (place) {
            case FAILURE ->
                (plain.matches("(?i).*succe(?:ss|ed).*") ? reading.reminders : reading.onFailure).add(plain);
            case BADLY ->
                reading.onFailure.add("on a failure by " + reading.keys.get("fails-by") + " or more: " + plain);
            case SECOND -> reading.onFailure.add("on a second failure: " + plain);
            case LATER -> reading.onFailure.add("on a later failure: " + plain);
            case SUCCESS -> reading.reminders.add("on a success: " + plain);
            case LOW -> reading.reminders.add("at " + reading.keys.get("low") + " hit points or fewer: " + plain);
            case AT_ZERO -> reading.reminders.add("if it takes them to 0 hit points: " + plain);
            default -> reading.reminders.add(plain);
        }
    }
}
