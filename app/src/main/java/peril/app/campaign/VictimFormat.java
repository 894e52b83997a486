package peril.app.campaign;

import java.util.EnumMap;
import java.util.Map;
import peril.character.Ability;
import peril.character.Bonus;
import peril.character.Condition;
import peril.character.Gear;
import peril.character.Routine;
import peril.character.Sheet;
import peril.character.Stat;
import peril.character.Stats;
import peril.character.Status;
import peril.character.Target;
import peril.character.Vitals;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Progress;
import peril.hazard.Rulebook;
import peril.hazard.Victim;
import peril.text.Typed;
import peril.units.Clock;

/** A character or object as it is stored. Files in the wild depend on these keys. */
final class VictimFormat {
    private VictimFormat() {}

    static Tree write(Victim victim) {
        Sheet sheet = victim.sheet();
        Vitals vitals = victim.vitals();
        Tree stats = new Tree();
        sheet.stats().toMap().forEach((stat, value) -> stats.keep(Typed.word(stat), value));
        Tree damage = new Tree();
        Tree drain = new Tree();
        for (Ability ability : Ability.ALL) {
            damage.put(Typed.word(ability), vitals.damage(ability));
            drain.put(Typed.word(ability), vitals.drain(ability));
        }
        Routine.Care care = sheet.routine().care();
        return new Tree()
                .put("name", sheet.name())
                .put("kind", sheet.kind())
                .put("stats", stats)
                .putAll("gear", sheet.gear(), Gear::id)
                .putAll("bonuses", sheet.bonuses(), VictimFormat::writeBonus)
                .put("rest", sheet.routine().rest())
                .put("rations", sheet.routine().rations())
                .put(
                        "care",
                        care == null
                                ? null
                                : new Tree()
                                        .keep("skill", care.skill())
                                        .put("ranks", care.ranks())
                                        .put("healer", care.healer()))
                .put("status", vitals.status())
                .put("wounds", vitals.wounds())
                .put("eaten", vitals.eaten())
                .put("damage", damage)
                .put("drain", drain)
                .putAll("agenda", victim.agenda().entries(), VictimFormat::writeEntry);
    }

    static Victim read(Tree tree, Rulebook rulebook) {
        Map<Stat, Integer> stats = new EnumMap<>(Stat.class);
        Tree given = tree.tree("stats");
        for (Stat stat : Stat.values()) {
            if (given.has(Typed.word(stat))) {
                stats.put(stat, given.whole(Typed.word(stat)));
            }
        }
        Tree care = tree.tree("care");
        Sheet sheet = new Sheet(
                tree.text("name"),
                tree.choice("kind", Sheet.Kind.values()),
                new Stats(stats),
                tree.list("gear", String.class).stream().map(rulebook::gear).toList(),
                tree.all("bonuses", VictimFormat::readBonus),
                new Routine(
                        tree.choice("rest", Routine.Rest.values()),
                        tree.choice("rations", Routine.Rations.values()),
                        tree.has("care")
                                ? new Routine.Care(care.whole("skill"), care.whole("ranks"), care.text("healer"))
                                : null));
        Vitals vitals = Vitals.WHOLE
                .with(tree.choice("status", Status.values()))
                .withWounds(tree.number("wounds"))
                .withEaten(tree.whole("eaten"));
        for (Ability ability : Ability.ALL) {
            String key = Typed.word(ability);
            vitals = vitals.withHarm(
                    ability, tree.tree("damage").whole(key), tree.tree("drain").whole(key));
        }
        return new Victim(
                sheet,
                vitals,
                Agenda.of(tree.all(
                        "agenda",
                        entry -> new Entry(
                                readCourse(entry, rulebook), instant(entry, "due"), instant(entry, "until")))));
    }

    private static long instant(Tree entry, String key) {
        return entry.has(key) ? entry.number(key) : Clock.NEVER;
    }

    private static Tree writeBonus(Bonus bonus) {
        return new Tree()
                .put("to", bonus.target().toString())
                .put("value", bonus.value())
                .put("type", bonus.type())
                .put("name", bonus.name());
    }

    private static Bonus readBonus(Tree tree) {
        return new Bonus(Target.parse(tree.text("to")), tree.whole("value"), tree.text("type"), tree.text("name"));
    }

    private static Tree writeEntry(Entry entry) {
        Tree tree = writeCourse(entry.course());
        if (entry.due() != Clock.NEVER) {
            tree.keep("due", entry.due());
        }
        return entry.until() == Clock.NEVER ? tree : tree.keep("until", entry.until());
    }

    private static Tree writeCourse(Course course) {
        if (course instanceof Course.Running running) {
            Progress progress = running.progress();
            return writeExposure(running.exposure())
                    .put("stage", progress.stage())
                    .put("streak", progress.streak())
                    .put("count", progress.count())
                    .put("left", progress.left())
                    .put("aided", progress.aided())
                    .put("named", running.named());
        }
        if (course instanceof Course.Daily daily) {
            return writeExposure(daily.exposure())
                    .keep("daily", daily.from())
                    .put("length", daily.length())
                    .put("percent", daily.percent());
        }
        if (course instanceof Course.Boon boon) {
            return new Tree().put("bonus", writeBonus(boon.bonus()));
        }
        return course instanceof Course.Lingering
                ? new Tree().put("condition", course.cause())
                : new Tree().put("recovery", course);
    }

    private static Course readCourse(Tree tree, Rulebook rulebook) {
        if (tree.has("daily")) {
            return new Course.Daily(
                    readExposure(tree, rulebook), tree.number("daily"), tree.number("length"), tree.whole("percent"));
        }
        if (tree.has("hazard")) {
            return new Course.Running(
                    readExposure(tree, rulebook),
                    new Progress(
                            tree.whole("stage"),
                            tree.whole("streak"),
                            tree.whole("count"),
                            tree.number("left"),
                            tree.flag("aided")),
                    tree.flag("named"));
        }
        if (tree.has("bonus")) {
            return new Course.Boon(readBonus(tree.tree("bonus")));
        }
        String id = tree.text("condition");
        return id.isEmpty()
                ? tree.choice("recovery", Course.Recovery.values())
                : new Course.Lingering(rulebook.conditions().getOrDefault(id, Condition.plain(id)));
    }

    private static Tree writeExposure(Exposure exposure) {
        return new Tree().put("hazard", exposure.id()).put("options", Tree.of(exposure.options()));
    }

    private static Exposure readExposure(Tree tree, Rulebook rulebook) {
        return rulebook.hazard(tree.text("hazard")).with(tree.tree("options").texts());
    }
}
