package peril.creature;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import peril.dice.Answer;
import peril.dice.Check;
import peril.dice.Question;
import peril.dice.Secrecy;

/** The words of one step, gathered twice: for the GM, and for the character's player. */
public final class Narration {
    /** A sentence, put into words only when someone is listening. */
    @FunctionalInterface
    public interface Sentence {
        String in(Voice voice);
    }

    /** Who is being told, what they may call the cause, and whether this is the first that they hear of the step. */
    public record Voice(boolean gm, String cause, boolean opening) {
        /** Words that only the GM hears. */
        public String aside(String words) {
            return gm ? words : "";
        }
    }

    /** A roll and what it showed. */
    public record Roll(Question question, Answer answer) {
        public boolean failed() {
            Check check = question.check();
            return check != null && !check.passes(answer.shown(), answer.boost());
        }
    }

    private final StringJoiner gm = new StringJoiner(" ");
    private final StringJoiner player = new StringJoiner(" ");
    private final List<Roll> rolls = new ArrayList<>();
    private final List<Highlight> highlights = new ArrayList<>();
    private final List<String> reminders = new ArrayList<>();
    private final Set<String> announced = new HashSet<>();
    private final List<String> firstSymptoms = new ArrayList<>();
    private final List<Ruling> rulings = new ArrayList<>(0);
    private String firstCause = "";

    void tell(Sentence sentence, String cause, Secrecy secrecy) {
        firstCause = firstCause.isEmpty() ? cause : firstCause;
        gm.add(sentence.in(new Voice(true, secrecy.name(cause, true), gm.length() == 0)));
        String heard = secrecy == Secrecy.HIDDEN
                ? ""
                : sentence.in(new Voice(false, secrecy.name(cause, false), player.length() == 0));
        if (!heard.isEmpty()) {
            player.add(heard);
        }
    }

    /** Tells everyone something that is plain to see. */
    public void show(String sentence) {
        gm.add(sentence);
        player.add(sentence);
    }

    void announce(String condition) {
        announced.add(condition);
    }

    /** Whether the step has already told of this condition beginning. */
    public boolean hasAnnounced(String condition) {
        return announced.contains(condition);
    }

    void rolled(Question question, Answer answer) {
        rolls.add(new Roll(question, answer));
    }

    /** Marks something that a daily digest should keep. */
    public void highlight(String phrase) {
        highlight(new Highlight(phrase, "", 0));
    }

    public void highlight(Highlight highlight) {
        highlights.add(highlight);
    }

    public void remind(String reminder) {
        reminders.add(reminder);
    }

    /** Notes that the step rests on this ruling. */
    public void note(Ruling ruling) {
        rulings.add(ruling);
    }

    /** Tells the GM of each ruling whose id is not in {@code known}. Returns those ids together with the new ones. */
    public Set<String> nameRulings(Set<String> known) {
        Set<String> all = new HashSet<>(known);
        for (Ruling ruling : rulings) {
            if (all.add(ruling.id())) {
                gm.add("Ruling: " + ruling.text());
            }
        }
        return Set.copyOf(all);
    }

    /** Notes that this hazard has begun to show, for which a campaign's time stops. */
    public void showsSymptoms(String hazard) {
        firstSymptoms.add(hazard);
    }

    /** What the step began with: a hazard, or a topic of the rulebook. */
    public String cause() {
        return firstCause;
    }

    public String forGm() {
        return gm.toString();
    }

    public String forPlayer() {
        return player.toString();
    }

    public List<Roll> rolls() {
        return List.copyOf(rolls);
    }

    public List<Highlight> highlights() {
        return List.copyOf(highlights);
    }

    public List<String> reminders() {
        return List.copyOf(reminders);
    }

    public List<String> firstSymptoms() {
        return List.copyOf(firstSymptoms);
    }
}
