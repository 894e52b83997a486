package peril.app.imports.games.thirdedition;

import java.util.Map;
import peril.app.imports.document.Datum;
import peril.app.imports.draft.D20Sheet;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Scores;
import peril.app.imports.foundry.Actor;
import peril.files.Json;
import peril.text.UserText;

/** An actor of the D35E system, which stores its totals. */
final class D35e {
    private D35e() {}

    static boolean hasTotals(Actor actor) {
        return actor.at("attributes.savingThrows.fort.total").exists()
                && !actor.json().has("flags.pf1");
    }

    static void fill(Actor actor, Draft draft) {
        Json hp = actor.at("attributes.hp");
        draft.put(Draft.HP, hp.at("max").whole());
        draft.put(
                Draft.LEVEL, Scores.level((int) actor.at("attributes.hd.total").decimal()));
        for (String ability : Scores.SHORT) {
            Json score = actor.at("abilities." + ability).first("total", "value");
            if (score.whole() == 0) {
                D20Sheet.lacking(draft, ability);
            } else {
                draft.put(ability, score.whole());
            }
        }
        for (String save : D20Sheet.SAVES) {
            draft.put(
                    save,
                    actor.at("attributes.savingThrows." + save.replace("reflex", "ref") + ".total")
                            .whole());
        }
        skill(actor.at("skills.sur"), "survival", draft);
        skill(actor.at("skills.hea"), "heal", draft);
        Json speed = actor.at("attributes.speed.land").first("total", "base");
        if (speed.exists()) {
            draft.put(Draft.SPEED, (int) speed.decimal());
        }
        draft.put(Draft.CURRENT_HP, hp.at("value").wholeOr(hp.at("max").whole()));
        draft.put(Draft.TEMP_HP, hp.at("temp").wholeOr(0));
        if (hp.at("nonlethal").wholeOr(0) > 0) {
            D20Sheet.nonlethal(draft, hp.at("nonlethal").whole());
        }
        actor.at("attributes.conditions").each().stream()
                .filter(Json::isTrue)
                .forEach(condition -> draft.uncounted("being " + condition.key()));
        actor.items("buff")
                .filter(buff -> buff.at("active").isTrue())
                .forEach(buff -> draft.remark("The totals include " + buff.name() + ", which is active."));
        traits(actor, draft);
    }

    private static void skill(Json skill, String name, Draft draft) {
        if (skill.has("mod")) {
            String place = draft.name().place();
            D20Sheet.skill(
                    draft,
                    name,
                    new Datum(place, skill.at("mod").text()),
                    new Datum(place, skill.at("rank").text()));
        }
    }

    private static void traits(Actor actor, Draft draft) {
        draft.darkvision(UserText.key(actor.at("traits.senses").text()).contains(Draft.DARKVISION)
                || actor.system()
                                .first("attributes.senses.darkvision", "senses.darkvision")
                                .wholeOr(0)
                        > 0
                || actor.items("race")
                        .anyMatch(race -> race.at("senses.darkvision").wholeOr(0) > 0));
        draft.defenses().addAll(Defense.RESIST, actor.at("traits.eres").text());
        for (Json entry :
                actor.system().first("combinedResistances", "energyResistance").each()) {
            String type = entry.at("uid").text().replace("energy-", "").replaceAll("electric$", "electricity");
            if (entry.at("immunity").isTrue() || entry.at("vulnerable").isTrue()) {
                D20Sheet.defense(draft, entry.at("immunity").isTrue() ? Defense.IMMUNE : Defense.WEAK, type);
            } else if (entry.at("value").isNumber() && entry.at("value").whole() > 0) {
                draft.defenses().add(Defense.RESIST, type, entry.at("value").whole());
            }
        }
        Map.of(Defense.IMMUNE, "traits.di", Defense.WEAK, "traits.dv")
                .forEach((defense, path) -> D20Sheet.defense(
                        draft,
                        defense,
                        String.join(",", actor.at(path + ".value").texts()) + ","
                                + actor.at(path + ".custom").text()));
        if (actor.at("traits.dr").exists()) {
            draft.uncounted("damage reduction " + actor.at("traits.dr").text());
        }
    }
}
