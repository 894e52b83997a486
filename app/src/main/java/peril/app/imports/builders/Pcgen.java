package peril.app.imports.builders;

import java.util.List;
import peril.app.imports.document.Datum;
import peril.app.imports.document.Element;
import peril.app.imports.draft.D20Sheet;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Reading;
import peril.text.Refusal;
import peril.text.UserText;

/** PCGen's XML export, which states every total. */
public final class Pcgen {
    public static final String HOW =
            "In PCGen, export the character with the template csheet_fantasy_generic_export.xml.ftl,"
                    + " which is in the fantasy folder even for d20 Modern, and import that XML file.";

    private final String file;

    private Pcgen(String file) {
        this.file = file;
    }

    public static boolean isOne(Element root) {
        return root.name().equals("character") && !root.all("basics/name").isEmpty();
    }

    /** PCGen's own file is refused, as it holds choices and no totals. */
    public static void refuseSaved(String file, String text) {
        if (text.startsWith("PCGVERSION") || UserText.key(file).endsWith(".pcg")) {
            throw new Refusal("PCGen's own .pcg file holds no totals.", HOW).at(file);
        }
    }

    public static Draft read(String file, Element root, List<Reading<Element>> readings) {
        Pcgen pcgen = new Pcgen(file);
        return Reading.read(readings, root, pcgen.datum(root, "basics/name"), draft -> pcgen.fill(root, draft));
    }

    private void fill(Element root, Draft draft) {
        draft.put(Draft.HP, datum(root, "hit_points/points"));
        draft.put(Draft.LEVEL, datum(root, "basics/classes/levels_total"));
        for (Element ability : root.all("abilities/ability")) {
            D20Sheet.score(draft, ability.first("name/short").text(), datum(ability, "score"));
        }
        for (Element save : root.all("saving_throws/saving_throw")) {
            D20Sheet.save(draft, save.first("name/long").text(), datum(save, "total"));
        }
        for (Element skill : root.all("skills/skill")) {
            D20Sheet.skill(draft, skill.first("name").text(), datum(skill, "skill_mod"), datum(skill, "ranks"));
        }
        root.all("basics/move/move").stream()
                .filter(move -> UserText.key(move.first("name").text()).equals("walk"))
                .findFirst()
                .ifPresent(walk -> draft.put(Draft.SPEED, datum(walk, "rate")));
        if (!datum(root, "basics/race").isBlank()) {
            draft.has(datum(root, "basics/race").text(), true);
        }
        draft.darkvision(UserText.key(root.first("basics/vision/all").text()).contains(Draft.DARKVISION));
    }

    private Datum datum(Element parent, String path) {
        Element element = parent.first(path);
        return new Datum(file + ":" + Math.max(element.line(), parent.line()), element.text());
    }
}
