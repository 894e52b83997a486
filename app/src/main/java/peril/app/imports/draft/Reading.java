package peril.app.imports.draft;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import peril.app.imports.document.Datum;

/**
 * How one game reads a format that several games use, such as a stat block.
 *
 * @param game the game's id
 * @param fill adds to the draft whatever the format's own reader leaves to the game
 */
public record Reading<S>(String game, Function<S, Fit> fit, BiConsumer<S, Draft> fill) {
    /** For a format whose own reader reads everything, and whose sheets could belong to any game. */
    public static <S> List<Reading<S>> anySheet(String game) {
        return List.of(new Reading<>(game, sheet -> Fit.POSSIBLE, (sheet, draft) -> {}));
    }

    /** The one that fits best. Of equals the first wins, so the table's own game should come first. */
    public static <S> Optional<Reading<S>> best(List<Reading<S>> readings, S source) {
        Reading<S> possible = null;
        for (Reading<S> reading : readings) {
            Fit fit = reading.fit.apply(source);
            if (fit == Fit.SURE) {
                return Optional.of(reading);
            }
            possible = possible == null && fit == Fit.POSSIBLE ? reading : possible;
        }
        return Optional.ofNullable(possible);
    }

    /** Reads a character of a format in which every source fits some game. {@code common} is what all games read alike. */
    public static <S> Draft read(List<Reading<S>> readings, S source, Datum name, Consumer<Draft> common) {
        Reading<S> reading = best(readings, source).orElseThrow();
        Draft read = Draft.read(name, reading.game, common.andThen(draft -> reading.fill.accept(source, draft)));
        if (reading.fit.apply(source) != Fit.SURE) {
            read.markGuessed();
        }
        return read;
    }
}
