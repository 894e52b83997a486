package peril.app.views.console;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.views.RestView;
import peril.app.views.SheetView;
import peril.creature.stats.Status;
import peril.text.English;
import peril.text.UserText;

/** A character or object in words, with nothing secret. */
final class SheetText {
    private SheetText() {}

    /** Every score, then every total. */
    static Stream<String> figures(SheetView sheetView) {
        return Stream.of(figures(sheetView.abilities().stream()), figures(sheetView.totals().stream()))
                .filter(line -> !line.isEmpty());
    }

    /** Name, status, hit points, and the figures that hazards test or that have moved. A game whose conditions have values lists what they move with them. */
    static List<String> row(SheetView sheetView) {
        boolean object = sheetView.isObject();
        return List.of(
                sheetView.name(),
                object
                        ? (sheetView.status() == Status.DEAD ? "destroyed" : "object")
                        : UserText.word(sheetView.status()),
                sheetView.hp() + " of " + sheetView.maxHp() + " hp"
                        + (sheetView.temporaryHp() > 0 ? " and " + sheetView.temporaryHp() + " temporary" : "")
                        + (sheetView.nonlethal() > 0 ? ", " + sheetView.nonlethal() + " nonlethal" : "")
                        + (sheetView.maximumLost() > 0 ? ", maximum down " + sheetView.maximumLost() : ""),
                figures(Stream.concat(sheetView.abilities().stream(), sheetView.totals().stream())
                        .filter(figure -> (figure.now() != figure.full()
                                        && (sheetView.game().levels().isEmpty()
                                                || sheetView.abilities().contains(figure)))
                                || sheetView.keyFigures().contains(figure))));
    }

    private static String figures(Stream<SheetView.Figure> figures) {
        return figures.map(figure -> figure.label() + " "
                        + figure.say()
                        + (figure.isAdded() || figure.now() == figure.full() ? "" : " of " + figure.full())
                        + (figure.drain() > 0 ? " (" + figure.drain() + " drained)" : ""))
                .collect(Collectors.joining(", "));
    }

    static Stream<String> details(SheetView sheetView) {
        return Stream.of(
                        listed(
                                "Conditions",
                                sheetView.conditions().stream()
                                        .map(effect -> effect.name()
                                                + (effect.numbers().isEmpty() ? "" : " (" + effect.numbers() + ")"))
                                        .toList()),
                        Stream.of(English.capital(String.join(", ", counts(sheetView))))
                                .filter(line -> !line.isEmpty()),
                        rest(sheetView).map(English::capital),
                        listed("Defenses", sheetView.defenses()),
                        listed("Has", sheetView.gear()),
                        listed("Bonuses", sheetView.bonuses()),
                        Stream.of(English.capital(sheetView.routine())).filter(line -> !line.isEmpty()))
                .flatMap(part -> part);
    }

    /** A called rest, and the Hit Dice once any is spent. */
    static Stream<String> rest(SheetView sheetView) {
        RestView rest = sheetView.rest();
        return Stream.of(rest.resting(), rest.showsDice() ? "Hit Dice " + rest.dice() : "")
                .filter(words -> !words.isEmpty());
    }

    /** Such as "death save failures 2 of 3". */
    static List<String> counts(SheetView sheetView) {
        return sheetView.counts().stream()
                .map(count -> count.label() + " " + count.value() + " of " + count.most())
                .toList();
    }

    static Stream<String> listed(String label, List<String> things) {
        return things.isEmpty() ? Stream.empty() : Stream.of(label + ": " + String.join(", ", things));
    }
}
