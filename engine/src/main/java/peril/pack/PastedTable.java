package peril.pack;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import peril.dice.Dice;
import peril.paste.NumberedTable;
import peril.text.Refusal;
import peril.text.UserText;

/** A numbered table as a pack of its own. The pack and the table have one {@code id}, and {@code text} is its YAML. */
public record PastedTable(String id, NumberedTable table, String text) {
    /**
     * Nothing but the table is checked here: load the text to find any other fault.
     *
     * @param file what a refusal calls the text
     * @param name what the table is to be called; it may be a file's name
     * @param every as a pack has it; empty for 6 hours
     * @param chance as a pack has it; empty for 1 in 6, or for always if the table has rows in which nothing is met.
     *     Such rows lower it by their share.
     */
    public static PastedTable of(String file, String name, String every, String chance, String printed) {
        NumberedTable table = NumberedTable.read(UserText.printable(file), printed);
        String id = PackWriter.nameFor(name);
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("text", table.title());
        keys.put("every", every.isBlank() ? "6 hours" : every);
        keys.put("chance", chance(table, chance));
        keys.put(
                "entries",
                table.rows().stream()
                        .map(row -> new TreeMap<>(Map.of("text", row.text(), "weight", row.weight())))
                        .toList());
        return new PastedTable(id, table, PackWriter.of(id, Map.of(), "encounters", Map.of(id, keys)));
    }

    private static String chance(NumberedTable table, String typed) {
        if (table.blanks() == 0) {
            return typed.isBlank() ? "1 in 6" : typed;
        }
        TravelRows.Odds given = TravelRows.odds(typed.isBlank() ? "always" : typed);
        int met = table.rows().stream().mapToInt(NumberedTable.Result::weight).sum();
        int chance = given.chance() * met;
        int sides = given.sides() * (met + table.blanks());
        int common = BigInteger.valueOf(chance).gcd(BigInteger.valueOf(sides)).intValue();
        if (sides / common > Dice.MOST_SIDES) {
            throw new Refusal(
                    "With the rows in which nothing is met, the chance comes to " + chance / common + " in "
                            + sides / common + ", which no die can roll.",
                    "Leave out the chance, or those rows.");
        }
        return chance / common + " in " + sides / common;
    }
}
