package peril.app.imports;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import peril.app.imports.document.Numerals;
import peril.app.imports.draft.Draft;
import peril.creature.HitDice;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.stats.DamageTypes;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.script.syntax.Words;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * The hit points and conditions that a draft gives. Someone new comes in with them. Someone known keeps what play has
 * done to them, and the GM is told where the file differs.
 */
final class Wounds {
    private final Draft draft;
    private final Sheet sheet;
    private final boolean isNew;
    private Vitals withConditions = Vitals.WHOLE;
    private final List<String> lines = new ArrayList<>();
    private final List<String> phrases = new ArrayList<>();
    private final List<Preview.Value> values = new ArrayList<>();
    private final List<String> uncounted = new ArrayList<>();

    Wounds(Draft draft, Sheet sheet, @Nullable Vitals known) {
        this.draft = draft;
        this.sheet = sheet;
        this.isNew = known == null;
        Vitals vitals = known == null ? Vitals.WHOLE : known;
        // Conditions come first, as one may lower the maximum.
        draft.conditions().forEach((id, value) -> condition(id, value, vitals));
        int most = sheet.stats().get(Stat.HP);
        int lowered = withConditions.maxHp(sheet);
        number(Draft.CURRENT_HP, "current hit points", sheet.game().harm().leastHp(), most)
                .filter(hp -> hp != most && isWithin(hp, lowered) && (hp != vitals.hp(sheet) || isNew))
                .ifPresent(hp -> set(Draft.CURRENT_HP, PartyColumns.CURRENT_HP, hp, "now at " + hp + " of " + most));
        number(Draft.TEMP_HP, "temporary hit points", 0, UserText.LARGEST)
                .filter(hp -> hp != 0 && hp != vitals.temporaryHp())
                .ifPresent(
                        hp -> set(Draft.TEMP_HP, PartyColumns.TEMP_HP, hp, English.counted(hp, "temporary hit point")));
        number(DamageTypes.NONLETHAL, "nonlethal damage", 0, UserText.LARGEST)
                .filter(damage -> damage != vitals.nonlethal(sheet))
                .ifPresent(
                        damage -> set(DamageTypes.NONLETHAL, "Nonlethal damage", damage, damage + " nonlethal damage"));
        HitDice dice = sheet.game().rests().hitDice();
        if (dice != null) {
            number(Draft.HIT_DICE_LEFT, "Hit Dice left", 0, dice.most(sheet))
                    .filter(left -> left != dice.most(sheet) && left != dice.left(sheet, vitals))
                    .ifPresent(left ->
                            set(Draft.HIT_DICE_LEFT, PartyColumns.HIT_DICE_LEFT, left, HitDice.count(left) + " left"));
        }
    }

    private boolean isWithin(int hp, int lowered) {
        if (hp > lowered) {
            uncounted.add(hp + " current hit points, which is over the lowered maximum of " + lowered);
        }
        return hp <= lowered;
    }

    private void condition(String id, int value, Vitals vitals) {
        Track track = sheet.game().conditionTrack(id);
        String condition = value == 0 || (track != null && track.most() == 1) ? id : id + " " + value;
        if (track == null || value > sheet.game().most(sheet, track)) {
            uncounted.add(condition);
            return;
        }
        withConditions = withConditions.with(track, Math.max(1, value));
        if (vitals.get(track) != Math.max(1, value)) {
            lines.add("condition " + Words.quote(sheet.name()) + " " + Words.quote(condition));
            phrases.add(condition);
            values.add(new Preview.Value("Condition", "", condition, ""));
        }
    }

    /**
     * Reads an optional number. The sheet is valid without it, so a bad one is only reported and does not stop the
     * import.
     */
    private Optional<Integer> number(String option, String what, int least, int most) {
        Draft.Figure figure = draft.figures().get(option);
        if (figure == null || figure.datum().isBlank()) {
            return Optional.empty();
        }
        String number = Numerals.whole(figure.datum().text());
        Optional<Integer> read = Optional.of(number)
                .filter(text -> text.matches("[+-]?\\d{1,6}"))
                .map(Integer::parseInt);
        if (read.filter(value -> value >= least && value <= most).isEmpty()) {
            uncounted.add(Refusal.quote(figure.datum().text()) + " " + what
                    + (read.isEmpty()
                            ? ", which is no number"
                            : read.get() > most
                                    ? ", which is over the maximum of " + most
                                    : ", which is under " + least));
            return read.filter(value -> value < least).map(value -> least);
        }
        return read;
    }

    private void set(String option, String label, int value, String phrase) {
        lines.add("set " + Words.quote(sheet.name()) + " --" + option + " " + value);
        phrases.add(phrase);
        values.add(new Preview.Value(label, "", Integer.toString(value), ""));
    }

    List<String> lines() {
        return isNew ? lines : List.of();
    }

    List<String> phrases() {
        return isNew ? phrases : List.of();
    }

    List<Preview.Value> values() {
        return isNew ? values : List.of();
    }

    /** @param moved whether their wounds had to change to fit the new sheet */
    List<String> remarks(boolean moved) {
        return isNew || lines.isEmpty()
                ? List.of()
                : List.of((moved
                                ? "The file's wounds and conditions are not taken."
                                : "Wounds and conditions stay as they are here.")
                        + " The file has: " + String.join(", ", phrases) + ".");
    }

    List<String> uncounted() {
        return uncounted;
    }
}
