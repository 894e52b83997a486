package peril.app.imports;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import peril.character.Sheet;
import peril.character.Stat;
import peril.hazard.Victim;
import peril.play.World;
import peril.text.Typed;

/** The party's sheets as CSV, which {@link Import} reads back. */
public final class PartyCsv {
    private PartyCsv() {}

    /** To be saved as UTF-8. It starts with a byte-order mark, without which Excel misreads accents. */
    public static String of(World world) {
        StringWriter text = new StringWriter().append('\uFEFF');
        try (CsvWriter csv =
                CsvWriter.builder().quoteStrategy(QuoteStrategies.NON_EMPTY).build(text)) {
            csv.writeRecord(row(
                    PartyColumns.NAME, PartyColumns.SYSTEM, PartyColumns::of, PartyColumns.GEAR, PartyColumns.TRAITS));
            for (Victim victim : world.characters()) {
                Sheet sheet = victim.sheet();
                csv.writeRecord(row(
                        Formulas.guard(sheet.name()),
                        Typed.word(sheet.kind()),
                        stat -> sheet.stats().has(stat) ? Integer.toString(sheet.get(stat)) : "",
                        Belongings.list(sheet.gear(), false),
                        Belongings.list(sheet.gear(), true)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static List<String> row(
            String name, String system, Function<Stat, String> stats, String gear, String traits) {
        return Stream.of(Stream.of(name, system), PartyColumns.STATS.stream().map(stats), Stream.of(gear, traits))
                .flatMap(cells -> cells)
                .toList();
    }
}
