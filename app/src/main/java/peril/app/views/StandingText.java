package peril.app.views;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.character.Sheet;
import peril.character.Status;
import peril.text.Typed;

/** A character or object in words, with nothing secret. */
final class StandingText {
    private StandingText() {}

    /** Every score, then every total. */
    static Stream<String> figures(Standing standing) {
        return Stream.of(figures(standing.abilities().stream()), figures(standing.totals().stream()))
                .filter(line -> !line.isEmpty());
    }

    /** Name, status, hit points, and the figures that hazards test or that have moved. */
    static List<String> row(Standing standing) {
        boolean object = standing.kind() == Sheet.Kind.OBJECT;
        return List.of(
                standing.name(),
                object ? (standing.status() == Status.DEAD ? "destroyed" : "object") : Typed.word(standing.status()),
                standing.hp() + " of " + standing.maxHp() + " hp",
                figures(Stream.concat(standing.abilities().stream(), standing.totals().stream())
                        .filter(figure -> figure.now() != figure.full()
                                || List.of("Con", "Fortitude", "Endurance", "Hardness")
                                        .contains(figure.label()))));
    }

    private static String figures(Stream<Standing.Figure> figures) {
        return figures.map(figure -> figure.label() + " "
                        + figure.say()
                        + (figure.isAdded() || figure.now() == figure.full() ? "" : " of " + figure.full())
                        + (figure.drain() > 0 ? " (" + figure.drain() + " drained)" : ""))
                .collect(Collectors.joining(", "));
    }

    static Stream<String> details(Standing standing) {
        return Stream.of(
                        listed(
                                "Conditions",
                                standing.conditions().stream()
                                        .map(effect -> effect.name()
                                                + (effect.numbers().isEmpty() ? "" : " (" + effect.numbers() + ")"))
                                        .toList()),
                        listed("Has", standing.gear()),
                        listed("Bonuses", standing.bonuses()),
                        Stream.of(Typed.capital(standing.routine())).filter(line -> !line.isEmpty()))
                .flatMap(part -> part);
    }

    static Stream<String> listed(String label, List<String> things) {
        return things.isEmpty() ? Stream.empty() : Stream.of(label + ": " + String.join(", ", things));
    }
}
