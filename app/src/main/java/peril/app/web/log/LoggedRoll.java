package peril.app.web.log;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import peril.app.campaign.Campaign;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.LogFilter;
import peril.app.campaign.history.Roll;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.dice.Answer;
import peril.dice.Question;

/**
 * A roll that may be boosted, rolled again or corrected.
 *
 * @param passage the id of its passage of the log; 0 while its step still waits for other rolls
 */
public record LoggedRoll(long passage, Roll roll) {
    private static final int LATEST_LINES = 30;

    /** Newest first. */
    static List<LoggedRoll> latest(Campaign campaign) {
        List<LoggedRoll> rolls = new ArrayList<>();
        campaign.log(LogFilter.ALL, Long.MAX_VALUE, LATEST_LINES).forEach(chunk -> rolls.addAll(in(chunk)));
        campaign.snapshot().rolled().forEach(roll -> rolls.add(new LoggedRoll(0, roll)));
        Collections.reverse(rolls);
        return rolls;
    }

    /** The roll that a link or a form names, which must still be as it was shown there. */
    static LoggedRoll find(Campaign campaign, FormData form) {
        long passage = form.count("passage").orElse(0);
        List<LoggedRoll> near = passage == 0 ? latest(campaign) : in(LogEntry.passage(campaign, passage));
        return near.stream()
                .filter(each -> each.key().equals(form.get("roll")))
                .findFirst()
                .orElseThrow(LogEntry::changed);
    }

    private static List<LoggedRoll> in(LogChunk chunk) {
        return chunk.lines().stream()
                .flatMap(line -> line.rolls().stream())
                .map(roll -> new LoggedRoll(chunk.id(), roll))
                .toList();
    }

    /** Its number, and enough besides to tell it from a roll that takes that number after an undo. */
    String key() {
        Question question = roll.question();
        return roll.number() + "-"
                + Objects.hash(
                        question.who(),
                        question.at(),
                        question.label(true),
                        roll.answer().shown());
    }

    public String link() {
        return Html.link("roll", "passage", passage, "roll", key());
    }

    /** "Scout's Fortitude against cold". */
    String title() {
        return roll.question().roller() + "'s " + roll.question().request(true);
    }

    /** "1d20 showed 11, boosted by 3, typed". */
    String result() {
        Answer answer = roll.answer();
        return roll.question().dice() + " showed " + answer.shown()
                + (answer.faces().size() > 1 && answer.faces().size() <= 20 ? " " + answer.faces() : "")
                + (answer.boost() == 0 ? "" : ", boosted by " + answer.boost())
                + (answer.typed() ? ", typed" : "");
    }
}
