package peril.route;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Narration;
import peril.dice.Answer;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.group.GroupStep;
import peril.hazard.CreatureStep;
import peril.hazard.EncounterTable;
import peril.text.Fault;

/** A roll on the table of the leg that a group is on: its chance, its entry, whom it befalls, and its effect. */
public final class Encounters {
    public static final String CAUSE = "encounter";

    /** The topic under which the log tells of a roll that brought nothing. */
    public static final String NONE = "no-encounter";

    /** An entry's effect on one member. As a record it also serves as its own kind, by which the odds remember it. */
    private record Befalling(Effect effect) implements Consumer<CreatureStep> {
        @Override
        public void accept(CreatureStep step) {
            Body body = step.body();
            body.about(CAUSE, Secrecy.NAMED);
            Optional<Fault> lack = body.sheet().lacks("this encounter", effect.needs());
            if (lack.isEmpty()) {
                effect.landAlone(body, Delivery.HIT);
                step.playDeferred();
                step.refresh();
            } else {
                body.aside(voice -> "Skipped. " + lack.orElseThrow());
            }
        }
    }

    private final GroupStep step;
    private final List<Narration.Roll> rolls = new ArrayList<>(3);

    private Encounters(GroupStep step) {
        this.step = step;
    }

    static void play(GroupStep step, Travel travel) {
        EncounterTable table = Objects.requireNonNull(
                step.rulebook().encounters().get(travel.route().leg().encounters()));
        step.set(step.group().with(travel.withEncounterAt(step.now() + table.every())));
        int[] living = step.living();
        if (living.length > 0) {
            new Encounters(step).roll(table, living);
        }
    }

    private void roll(EncounterTable table, int[] living) {
        boolean met = table.chance() == table.sides()
                || ask("chance", Dice.die(table.sides()), Check.chance(table.chance(), table.sides())) == 1;
        EncounterTable.Entry entry = met ? draw(table.entries().get()) : null;
        String group = step.group().name();
        if (entry == null) {
            step.tell(
                    NONE,
                    rolls,
                    () -> "No encounter for " + group + terms(table) + (met ? ": no entry fits this hour." : "."));
        } else if (entry.effect().isNothing()) {
            step.leaveToTheGm(CAUSE, rolls, () -> "Encounter for " + group + ": " + sentence(entry));
        } else {
            int[] places = entry.all() ? living : new int[] {living[pick("victim", living.length) - 1]};
            step.tell(CAUSE, rolls, () -> "Encounter for " + group + ": " + sentence(entry));
            Befalling work = new Befalling(entry.effect());
            for (int place : places) {
                step.attempt(place, work, work);
            }
        }
    }

    private String terms(EncounterTable table) {
        return rolls.isEmpty()
                ? ""
                : " (" + rolls.get(0).answer().total() + ", for " + table.chance() + " in " + table.sides() + ")";
    }

    private static String sentence(EncounterTable.Entry entry) {
        String text = entry.text();
        return ".!?".indexOf(text.charAt(text.length() - 1)) < 0 ? text + "." : text;
    }

    /** By weight, among those that fit the hour; null if none does. */
    private EncounterTable.@Nullable Entry draw(List<EncounterTable.Entry> entries) {
        int weight = 0;
        int fitting = 0;
        for (EncounterTable.Entry entry : entries) {
            if (entry.when().contains(step.now())) {
                weight += entry.weight();
                fitting++;
            }
        }
        int left = fitting > 1 ? pick("entry", weight) : 1;
        for (EncounterTable.Entry entry : entries) {
            left -= entry.when().contains(step.now()) ? entry.weight() : 0;
            if (left <= 0) {
                return entry;
            }
        }
        return null;
    }

    private int pick(String purpose, int among) {
        return among == 1 ? 1 : Dice.pick(among, dice -> ask(purpose, dice, null));
    }

    /** The total; or for a check, 1 if it passes and 0 if not. The roll is nobody's, so no player is asked for it. */
    private int ask(String purpose, Dice dice, @Nullable Check check) {
        Question question =
                new Question(step.group().name(), "", step.now(), CAUSE, purpose, Secrecy.HIDDEN, dice, check);
        Answer answer = step.chance().answer(question);
        rolls.add(new Narration.Roll(question, answer));
        return check == null ? answer.total() : check.passes(answer.shown(), answer.boost()) ? 1 : 0;
    }
}
