package peril.app.imports.statblock;

import java.util.List;
import peril.app.imports.document.Datum;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Reading;
import peril.paste.Monster;
import peril.paste.Monsters;
import peril.paste.StatLines;
import peril.text.Refusal;

/** Reads each stat block in pasted text, by the game that it fits. */
public final class StatBlocks {
    private StatBlocks() {}

    public static List<Draft> read(String file, String text, List<Reading<Block>> readings) {
        return Monsters.in(text).stream()
                .map(monster -> draft(file + ":" + monster.line(), monster, readings))
                .toList();
    }

    private static Draft draft(String place, Monster monster, List<Reading<Block>> readings) {
        Block block = new Block(place, String.join("\n", StatLines.of(monster.text())));
        return Reading.read(readings, block, new Datum(place, monster.name()), draft -> {
            draft.markMonster(monster);
            if (Monsters.isNoName(monster.name())) {
                throw new Refusal(
                        "This stat block does not start with a name.", "Put the name on a line of its own above it.");
            }
        });
    }
}
