package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.MONSTER;
import static peril.games.fifth.paste.Phrases.VICTIM;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import peril.games.fifth.paste.Reading.Place;

/**
 * Reads an action sentence by sentence. A sentence that is not understood becomes a reminder, and so does anything
 * that may depend on it.
 */
final class ActionReader {
    final Reading reading = new Reading();

    private final Riders riders = new Riders(reading);
    private final Branches branches = new Branches(reading);
    private final Results results;
    private final Choices choices;

    ActionReader(PrintedAction action, Set<Switch> thrown) {
        results = new Results(action, reading, riders, branches);
        choices = new Choices(thrown, reading, results);
        String text = Paraphrases.restated(Forms.ATTACK.matcher(action.text()).replaceFirst("Hit: "));
        for (String sentence : Forms.BETWEEN.split(text, -1)) {
            if (!choices.stopped) {
                labelled(sentence.replaceFirst("[.!]$", "").strip());
            }
        }
        if (results.place == Place.LEAD) {
            reading.reminders.clear();
            reading.reminders.add(action.text());
        }
    }

    Map<Switch, String> switches() {
        return choices.switches;
    }

    private void labelled(String sentence) {
        Matcher call = Forms.CALL.matcher(sentence);
        Matcher label = Forms.LABEL.matcher(sentence);
        if (results.place == Place.LOST) {
            reading.reminders.add(sentence);
        } else if (call.matches()) {
            if (results.call(sentence, call.group(1), call.group(2))
                    && call.group(3).matches("(?i).*(advantage|automatically).*")) {
                reading.reminders.add(call.group(3));
            }
        } else if (!label.matches()) {
            sentence(sentence);
        } else if (enter(Phrases.lower(label.group(1)), label)) {
            sentence(label.group(3));
        } else {
            results.lose(sentence);
        }
    }

    private boolean enter(String name, Matcher label) {
        if (List.of("trigger", "response", "hit").contains(name)) {
            boolean first = results.place == Place.LEAD;
            results.place = name.equals("hit") ? Place.HIT : results.place;
            results.sure = true;
            return first;
        }
        if (reading.save.isEmpty()) {
            return name.equals("hit or miss") && Asides.isOne(label.group(3));
        }
        boolean later = reading.keys.containsKey("first-save");
        results.place = switch (name) {
            case "failure", "first failure" -> later ? Place.LATER : Place.FAILURE;
            case "second failure" -> Place.SECOND;
            case "subsequent failures" -> Place.LATER;
            case "success" -> Place.SUCCESS;
            case "failure or success" -> Place.EITHER;
            default -> label.group(2) == null ? Place.LOST : branches.badly(label.group(2));
        };
        results.sure = true;
        return results.place != Place.LOST;
    }

    private void sentence(String whole) {
        String sentence = choices.withOneDamage(whole);
        Matcher charge = Forms.CHARGE.matcher(sentence);
        if (results.place == Place.LEAD && charge.matches()) {
            results.place = Place.HIT;
            sentence = charge.group(1);
        }
        Matcher unwounded = Forms.UNWOUNDED.matcher(sentence);
        if (results.place == Place.HIT && unwounded.matches()) {
            reading.set("again", "keeps");
            sentence = unwounded.group(1);
        }
        Matcher limit = Forms.GATE.matcher(sentence);
        Matcher notAlready = Forms.NOT_ALREADY.matcher(sentence);
        if (results.place != Place.LEAD && results.sure && limit.matches()) {
            choices.gated(
                    whole,
                    limit.group(2) == null ? "" : "the target is " + limit.group(2),
                    limit.group(3),
                    limit.group(4),
                    this::plain);
        } else if (results.place != Place.LEAD && results.sure && notAlready.matches()) {
            choices.gated(whole, notAlready.group(2), "", notAlready.group(1) + notAlready.group(3), this::plain);
        } else if (!plain(sentence)) {
            // This sentence may or may not be about those at 0 hit points, as the last one was.
            results.place = results.place == Place.AT_ZERO ? Place.LOST : results.place;
            results.unread(sentence);
        }
    }

    /** Reads an ordinary sentence. If it cannot, it returns false and changes nothing. */
    private boolean plain(String sentence) {
        Matcher must = Forms.MUST.matcher(sentence);
        if (must.matches()
                && Forms.SAVER.matcher(must.group(1)).find()
                && !must.group(1).contains("another")) {
            return mustSave(sentence, must);
        }
        Matcher forced = Forms.FORCED.matcher(sentence);
        if (results.place == Place.LEAD && forced.matches()) {
            return results.call(sentence, forced.group(2), forced.group(1));
        }
        Matcher fails = Forms.FAILS.matcher(sentence);
        if (results.place == Place.LEAD && fails.matches()) {
            return results.call(sentence, fails.group(2), fails.group(1))
                    && results.result(Place.FAILURE, fails.group(3));
        }
        Matcher subjected = Forms.SUBJECTED.matcher(sentence);
        if (results.place == Place.HIT && results.sure && subjected.matches()) {
            results.leadsToSave = subjected.group(1) == null || results.clauses(subjected.group(1));
            return results.leadsToSave;
        }
        if (results.place == Place.HIT
                && results.sure
                && Forms.AFTER_REST.matcher(sentence).matches()
                && reading.of(results.place).find("poisoned").isPresent()) {
            reading.keys.put("first-save", "no");
            reading.repeat = new Said.Repeat("after rest", sentence);
            return true;
        }
        if (choices.either(sentence)) {
            return true;
        }
        Optional<Branches.Branch> branch = branches.branch(sentence, results.place);
        if (branch.isPresent()) {
            Place before = results.place;
            results.result(branch.get().place(), branch.get().rest());
            // Such a result is only one sentence long, though more may be said of what happens at 0 hit points.
            results.sure &= results.place == Place.FAILURE;
            results.place = results.place == Place.FAILURE || results.place == Place.AT_ZERO ? results.place : before;
            return true;
        }
        if (riders.read(sentence, results.place)) {
            return true;
        }
        if (results.place == Place.LEAD && !(results.swallows() && Clauses.isRider(sentence))) {
            return !Forms.DOES_HARM.matcher(sentence).find();
        }
        results.place = results.place == Place.LEAD ? Place.FAILURE : results.place;
        return results.place != Place.CALLED
                && (results.sure || Clauses.isRider(sentence) || Riders.isRepeat(sentence))
                && results.clauses(sentence);
    }

    private boolean mustSave(String sentence, Matcher form) {
        String before = form.group(1);
        Matcher damage = Forms.AFTER_DAMAGE.matcher(before);
        if (results.place == Place.HIT && reading.save.isEmpty()) {
            if (!before.matches("(?i)" + VICTIM)
                    && !(results.sure && damage.matches() && results.clauses(damage.group(1)))) {
                return false;
            }
        } else if (results.place == Place.LEAD
                && (Forms.DOES_HARM.matcher(before).find() || before.equalsIgnoreCase("it"))) {
            if (before.equalsIgnoreCase("it")) {
                return false;
            }
            reading.reminders.add(before);
        }
        if (!results.call(sentence, form.group(3), form.group(2))) {
            return true;
        }
        reading.against = form.group(4) != null && form.group(4).matches("disease|poison") ? form.group(4) : "";
        String rest = form.group(5) == null ? "" : form.group(5);
        Matcher half = Forms.FOR_HALF.matcher(rest);
        if (half.matches()) {
            reading.of(Place.FAILURE).damage.addAll(Deeds.damage(half.group(1)));
            reading.keys.put("success", half.group(2) == null ? "" : "half");
            // What follows may or may not depend on failing the save.
            results.place = half.group(2) == null ? Place.FAILURE : Place.EITHER;
            results.sure = false;
        } else if (rest.matches("(?i),? or .*")) {
            results.result(Place.FAILURE, Forms.asStatement(rest.replaceFirst("(?i),? or ", "")));
        } else if (!rest.isEmpty() && !rest.matches("(?i), unless " + MONSTER + " is incapacitated")) {
            reading.reminders.add("the save is made" + rest);
        }
        return true;
    }
}
