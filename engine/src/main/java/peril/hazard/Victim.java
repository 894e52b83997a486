package peril.hazard;

import peril.character.Sheet;
import peril.character.Vitals;

/** A character or object in play: what commands set, what dice change, and what is under way. */
public record Victim(Sheet sheet, Vitals vitals, Agenda agenda) {
    public static Victim fresh(Sheet sheet) {
        return new Victim(sheet, Vitals.WHOLE, Agenda.EMPTY);
    }

    public String name() {
        return sheet.name();
    }

    public boolean isObject() {
        return sheet.kind() == Sheet.Kind.OBJECT;
    }

    public int hp() {
        return vitals.hp(sheet);
    }

    public int maxHp() {
        return vitals.maxHp(sheet);
    }

    public Victim with(Sheet next) {
        return new Victim(next, vitals, agenda);
    }

    public Victim with(Agenda next) {
        return new Victim(sheet, vitals, next);
    }
}
