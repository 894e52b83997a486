package peril.games.fifth.paste;

import peril.games.fifth.paste.Reading.Place;
import peril.paste.Markup;

/**
 * Tracks which part of an action is being read, and adds the words of each result to the reading or to its
 * reminders.
 */
final class Results {
    Place place = Place.LEAD;

    /**
     * Whether the next statement can be taken at face value. It cannot after words that were unread or were
     * conditional.
     */
    boolean sure = true;

    /** Whether the last sentence said that a save follows. */
    boolean leadsToSave;

    /** Whether something after the save was said of some victims only. */
    boolean someOnly;

    /** The words that limit the sentence being read, which a reminder must keep. */
    String gate = "";

    private final PrintedAction action;
    private final Reading reading;
    private final Riders riders;
    private final Branches branches;
    private boolean swallowed;

    Results(PrintedAction action, Reading reading, Riders riders, Branches branches) {
        this.action = action;
        this.reading = reading;
        this.riders = riders;
        this.branches = branches;
    }

    /** Peril plays one save of an action. False, with the rest left to the GM, if this is another. */
    boolean call(String sentence, String ability, String dc) {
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

    void lose(String sentence) {
        place = Place.LOST;
        reading.reminders.add(sentence);
    }

    boolean result(Place next, String words) {
        place = next;
        sure = true;
        if (!riders.read(words, place) && !clauses(words)) {
            unread(words);
        }
        return true;
    }

    boolean clauses(String sentence) {
        String words = place == Place.SECOND ? Riders.withoutInstead(sentence) : sentence;
        Said said = Clauses.read(
                        words.replaceFirst("(?i)^in addition, ", ""),
                        reading.known(place),
                        action.offTurn(),
                        swallows())
                .orElse(null);
        if (said == null || !take(said)) {
            return false;
        }
        swallowed |= said.swallows;
        said.unplayed.forEach(this::remind);
        sure &= said.unplayed.isEmpty() || !said.outcome.states.isEmpty();
        return true;
    }

    void unread(String sentence) {
        remind(sentence);
        sure = false;
        someOnly |= place != Place.LEAD && sentence.matches("(?i)(?:if|unless) .*(?:swallow|engulf).*");
        branches.anotherRoll |= sentence.matches("(?i).*\\b(?:checks?|sav(?:e|ing)|rolls?|contest\\w*)\\b.*");
    }

    boolean swallows() {
        return swallowed || (Forms.SWALLOWS.matcher(action.name()).matches() && place != Place.HIT && !someOnly);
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

    /** Adds what a sentence has said. Returns false, and changes nothing, if a row cannot hold it at this place. */
    private boolean take(Said said) {
        boolean holds = place == Place.FAILURE || place == Place.HIT;
        if ((said.tick != null && (!holds || reading.tick != null))
                || (!said.wounds.isEmpty() && place != Place.FAILURE)
                || (!said.holds.isEmpty() && !holds && place != Place.LATER)
                || (place == Place.SUCCESS && reading.keys.containsKey("success"))
                || (place == Place.BADLY && !said.outcome.damage.isEmpty())
                || (said.repeat != null && !reading.canRepeat(place))
                || (said.drains != null && !new Reductions(reading).drain(said, place))) {
            return false;
        }
        reading.of(place).add(said.outcome);
        reading.ends.addAll(said.ends);
        reading.wound = said.wounds.isEmpty() ? reading.wound : said.wounds;
        if (said.once) {
            reading.set("again", "keeps");
        }
        if (said.tick != null) {
            reading.tick = said.tick;
            // 2014's mummy rot says nothing of a rest, which would otherwise undo each day's loss.
            if (said.tick.effect().endsWith("max hp")
                    && reading.of(place).find("no-long-rest").isEmpty()
                    && reading.keys.containsKey("dc")) {
                reading.keys.putIfAbsent("holds", "max hp");
            }
        }
        if (said.repeat != null) {
            reading.repeat(said.repeat, place);
        }
        if (!said.holds.isEmpty()) {
            reading.set("holds", said.holds);
        }
        if (!said.restsOn.isEmpty()) {
            reading.keys.putIfAbsent("rests-on", said.restsOn);
        }
        return true;
    }
}
