package peril.hazard;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Sheet;
import peril.creature.Vitals;

/**
 * A character or object in play: what commands set, what dice change, and what is under way.
 *
 * @param recovered the contagious hazards that they have had, and so do not catch from others
 * @param rulings the ids of the rulings that the log has already mentioned for them
 */
public record Creature(Sheet sheet, Vitals vitals, Agenda agenda, Set<String> recovered, Set<String> rulings) {
    public Creature(Sheet sheet, Vitals vitals, Agenda agenda) {
        this(sheet, vitals, agenda, Set.of(), Set.of());
    }

    public static Creature fresh(Sheet sheet) {
        return new Creature(sheet, Vitals.WHOLE, Agenda.EMPTY);
    }

    public String id() {
        return sheet.id();
    }

    public String name() {
        return sheet.name();
    }

    public boolean isObject() {
        return sheet.isObject();
    }

    public int hp() {
        return vitals.hp(sheet);
    }

    public int maxHp() {
        return vitals.maxHp(sheet);
    }

    public boolean looksIll() {
        return agenda.entries().stream().anyMatch(entry -> entry.course().looksIll());
    }

    /** What others may catch from them now. */
    public List<Exposure> contagious() {
        if (!agenda.isContagious()) {
            return List.of();
        }
        List<Exposure> diseases = new ArrayList<>(1);
        for (Entry entry : agenda.entries()) {
            if (entry.isContagious()) {
                diseases.add(((Course.Running) entry.course()).exposure());
            }
        }
        return diseases;
    }

    /**
     * This creature after a step, remembering every contagious hazard from which it has recovered, in that step or
     * earlier.
     */
    public Creature following(Creature before) {
        Set<String> all = before.recovered;
        List<Exposure> had = before.contagious();
        for (int i = 0; i < had.size(); i++) {
            Exposure disease = had.get(i);
            if (!vitals.isDead() && agenda.find(disease.id()) == null) {
                all = Stream.concat(all.stream(), Stream.of(disease.id())).collect(Collectors.toUnmodifiableSet());
            }
        }
        // Death empties the agenda, and so ends any raised score.
        return all.isEmpty() && !vitals.isDead()
                ? this
                : new Creature(vitals.isDead() ? sheet.raisedBy(Map.of()) : sheet, vitals, agenda, all, rulings);
    }

    public Creature with(Sheet next) {
        return new Creature(next, vitals, agenda, recovered, rulings);
    }

    public Creature with(Agenda next) {
        return new Creature(sheet, vitals, next, recovered, rulings);
    }

    public Creature withRulings(Set<String> next) {
        return next.equals(rulings) ? this : new Creature(sheet, vitals, agenda, recovered, next);
    }
}
