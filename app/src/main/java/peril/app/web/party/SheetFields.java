package peril.app.web.party;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.forms.ModifierFields;
import peril.creature.Defenses;
import peril.creature.GameSystem;
import peril.creature.HitDice;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.hazard.Creature;
import peril.text.English;
import peril.text.UserText;

/** The fields of a sheet, by the options of {@code add} and {@code set}. Only this class asks what a game has. */
final class SheetFields {
    /** Where a field stands on the form. */
    enum Section {
        /** Hit points and status at present. */
        NOW,
        STATS,
        /** Their group, and what they eat and drink. */
        JOURNEY,
        /** Resistances and the like. */
        DEFENSES,
        /** The values of conditions, which {@code condition} sets. Each is named for its condition. */
        LEVELS,
        /** Harm that a game counts beside hit points. */
        TRACKS
    }

    /** {@code input} holds the present value; it is empty for a stat that this sheet has not been given. */
    record Field(Section section, Input input) {}

    private SheetFields() {}

    /** A character of this game who has been given nothing but one hit point. */
    static Creature blank(GameSystem game) {
        return Creature.fresh(Sheet.of("", game, Map.of(Stat.HP, 1)));
    }

    static List<Field> of(Creature creature) {
        Sheet sheet = creature.sheet();
        Vitals vitals = creature.vitals();
        List<Field> fields = new ArrayList<>();
        fields.add(number(Section.NOW, "current-hp", "Hit points now", Integer.toString(creature.hp())));
        if (!creature.isObject()) {
            List<String> statuses =
                    sheet.game().statuses().stream().map(UserText::word).toList();
            fields.add(new Field(
                    Section.NOW, Input.select("--status", "Status", statuses).with(UserText.word(vitals.status()))));
        }
        if (!creature.isObject()) {
            fields.add(number(
                    sheet.game().damageTypes().isEmpty() ? Section.DEFENSES : Section.NOW,
                    "temp-hp",
                    "Temporary HP",
                    Integer.toString(vitals.temporaryHp())));
            HitDice dice = sheet.game().rests().hitDice();
            if (dice != null) {
                fields.add(
                        number(Section.NOW, "hit-dice", "Hit Dice left", Integer.toString(dice.left(sheet, vitals))));
            }
            fields.addAll(defenses(sheet));
            fields.addAll(journey(sheet));
        }
        sheet.game()
                .levels()
                .forEach(track -> fields.add(new Field(
                        Section.LEVELS,
                        Input.number(track.id(), English.capital(track.label()))
                                .with(Integer.toString(vitals.get(track))))));
        for (Stat stat : sheet.game().stats()) {

            String said = !sheet.stats().has(stat) ? "" : stat.write(sheet.get(stat));
            String label = stat == Stat.HP
                    ? "Full HP"
                    : English.capital(stat.label()) + (ModifierFields.isModifier(stat) ? " modifier" : "");
            fields.add(
                    stat.dice().isEmpty()
                            ? number(Section.STATS, stat.id(), label, said)
                            : new Field(
                                    Section.STATS,
                                    Input.text("--" + stat.id(), label, stat.dice())
                                            .with(said)
                                            .otherwise(said)));
        }
        sheet.game().tracks().stream()
                .filter(Track::isSetOption)
                // In a game where such harm is rare, show its field only when there is some to remove.
                .filter(track ->
                        sheet.game().hasAbilityHarm() || track.kind() == Track.Purpose.COUNTER || vitals.get(track) > 0)
                .sorted(Comparator.comparing(Track::kind))
                .forEach(track -> fields.add(number(
                        Section.TRACKS,
                        track.id(),
                        English.capital(track.label()),
                        Integer.toString(vitals.get(track)))));
        return fields;
    }

    private static List<Field> journey(Sheet sheet) {
        Routine.Appetite appetite = sheet.routine().appetite();
        return Stream.of(
                        Input.text(SheetForm.GROUP, "Group", List.of())
                                .with(sheet.group())
                                .otherwise(Sheet.PARTY),
                        Input.text("--eats", "Eats", List.of())
                                .with(English.decimal(appetite.eats()))
                                .otherwise("1")
                                .hinting("Shares a day."),
                        Input.text("--drinks", "Drinks", List.of())
                                .with(English.decimal(appetite.drinks()))
                                .otherwise("1"))
                .map(input -> new Field(Section.JOURNEY, input))
                .toList();
    }

    private static List<Field> defenses(Sheet sheet) {
        Defenses held = sheet.defenses();
        List<String> types = sheet.game().damageTypes();
        String like = sheet.game().harm().resistsByAmount() ? "Like fire:5, poison:2." : "Like fire, poison.";
        return Stream.of(
                        Input.text("--resist", "Resistances", types)
                                .with(Defenses.typed(held.resist()))
                                .hinting(like),
                        Input.text("--weak", "Weaknesses", types).with(Defenses.typed(held.weak())),
                        Input.text("--immune", "Immunities", types).with(String.join(",", held.immune())))
                .map(input -> new Field(Section.DEFENSES, input.otherwise("none")))
                .toList();
    }

    private static Field number(Section section, String option, String label, String value) {
        return new Field(section, Input.number("--" + option, label).with(value));
    }
}
