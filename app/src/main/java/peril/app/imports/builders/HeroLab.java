package peril.app.imports.builders;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import peril.app.imports.document.Datum;
import peril.app.imports.document.Element;
import peril.app.imports.draft.D20Sheet;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Reading;
import peril.app.imports.draft.Scores;
import peril.files.TextFile;
import peril.text.Refusal;
import peril.text.UserText;

/** Hero Lab's XML output, alone or in a portfolio. It states every total. */
public final class HeroLab {
    private static final String STAT_BLOCKS = "statblocks_xml/";

    private HeroLab() {}

    public static boolean isOne(Element root) {
        return root.name().equals("document") && !root.all("public/character").isEmpty();
    }

    public static boolean isPortfolio(Map<String, byte[]> parts) {
        return parts.keySet().stream().anyMatch(name -> name.startsWith("herolab/") || name.startsWith(STAT_BLOCKS));
    }

    public static List<Draft> read(String file, Element root, List<Reading<Element>> readings) {
        return root.all("public/character").stream()
                .flatMap(HeroLab::withMinions)
                .map(character -> draft(file, character, readings))
                .toList();
    }

    public static List<Draft> readPortfolio(
            String file, Map<String, byte[]> parts, Consumer<String> remarks, List<Reading<Element>> readings) {
        Map<List<?>, Draft> drafts = new LinkedHashMap<>();
        parts.forEach((name, bytes) -> {
            if (name.startsWith(STAT_BLOCKS) && name.endsWith(".xml")) {
                String place = file + ", " + UserText.printable(name);
                // A minion may be written both inside its master and by itself.
                for (Draft draft : read(place, Element.read(place, TextFile.decode(bytes, place, remarks)), readings)) {
                    List<String> same = new ArrayList<>(List.of(draft.name().text()));
                    draft.figures()
                            .values()
                            .forEach(figure -> same.add(figure.datum().text()));
                    drafts.putIfAbsent(same, draft);
                }
            }
        });
        if (drafts.isEmpty()) {
            throw new Refusal(
                            "This Hero Lab portfolio holds no stat blocks, and so no totals.",
                            "Save it again in Hero Lab Classic, or use Save Custom Output to write XML.")
                    .at(file);
        }
        return List.copyOf(drafts.values());
    }

    private static Stream<Element> withMinions(Element character) {
        return Stream.concat(
                Stream.of(character),
                character.all("minions/character").stream().flatMap(HeroLab::withMinions));
    }

    private static Draft draft(String file, Element character, List<Reading<Element>> readings) {
        Datum name = new Datum(file + ":" + character.line(), character.attribute("name"));
        return Reading.read(readings, character, name, draft -> {
            figures(file, character, draft);
            specials(character, draft);
        });
    }

    private static void figures(String file, Element character, Draft draft) {
        for (Element save : character.all("saves/save")) {
            D20Sheet.save(draft, save.attribute("name"), datum(file, save, "save"));
        }
        if (!draft.figures().keySet().containsAll(D20Sheet.SAVES)) {
            throw new Refusal(
                    "This Hero Lab character lacks Fortitude, Reflex or Will, so is not of the d20 family.",
                    "Paste their stat block instead, or use a spreadsheet.");
        }
        Element health = character.first("health");
        draft.put(Draft.HP, datum(file, health, "hitpoints"));
        draft.put(Draft.CURRENT_HP, datum(file, health, "currenthp"));
        String nonlethal = health.attribute("nonlethal");
        if (nonlethal.matches("[1-9]\\d{0,5}")) {
            D20Sheet.nonlethal(draft, Integer.parseInt(nonlethal));
        } else if (!nonlethal.matches("0*")) {
            draft.uncounted(Refusal.quote(nonlethal) + " nonlethal damage");
        }
        Datum level = datum(file, character.first("classes"), "level");
        if (level.isBlank() || level.text().equals("0")) {
            draft.put(Draft.LEVEL, Scores.hitDice(health.attribute("hitdice")));
        } else {
            draft.put(Draft.LEVEL, level);
        }
        for (Element ability : character.all("attributes/attribute")) {
            Element score = ability.first("attrvalue");
            // A score that the creature lacks is shown as a dash, though a number is kept behind it.
            D20Sheet.score(
                    draft,
                    ability.attribute("name"),
                    datum(file, score, score.attribute("text").equals("-") ? "text" : "modified"));
        }
        draft.put(Draft.SPEED, datum(file, character.first("movement/speed"), "value"));
        for (Element skill : character.all("skills/skill")) {
            D20Sheet.skill(draft, skill.attribute("name"), datum(file, skill, "value"), datum(file, skill, "ranks"));
        }
    }

    private static Datum datum(String file, Element element, String attribute) {
        return new Datum(file + ":" + element.line(), element.attribute(attribute));
    }

    private static void specials(Element character, Draft draft) {
        draft.darkvision(character.all("senses/special").stream()
                .anyMatch(sense -> UserText.key(sense.attribute("name")).contains(Draft.DARKVISION)));
        Map.of(Defense.RESIST, "resistances", Defense.WEAK, "weaknesses", Defense.IMMUNE, "immunities")
                .forEach((defense, list) -> character
                        .all(list + "/special")
                        .forEach(special -> D20Sheet.defense(
                                draft,
                                defense,
                                UserText.key(special.attribute("name"))
                                        .replaceFirst(
                                                "^(energy resistance,?|resistance to|immunity to|vulnerab\\w+ to) | \\((ex|su)\\)$",
                                                ""))));
        character.all("damagereduction/special").forEach(special -> draft.uncounted(special.attribute("name")));
        Stream.of("saves/allsaves", "saves/save")
                .flatMap(saves -> character.all(saves + "/situationalmodifiers/situationalmodifier").stream())
                .forEach(modifier -> draft.uncounted(modifier.attribute("text")));
        character.all("otherspecials/special").stream()
                .map(special -> special.attribute("name"))
                .filter(name -> UserText.key(name).contains("saves"))
                .forEach(draft::uncounted);
    }
}
