package peril.app.campaign;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.Step;
import peril.app.campaign.line.ParsedLine;
import peril.app.campaign.store.Journal;
import peril.games.Games;
import peril.hazard.Hazard;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.script.syntax.OptionParser;
import peril.script.syntax.Words;
import peril.text.Refusal;

/** The recent exposures that still stand, which forms offer again. For use inside a transaction. */
record LastExposures(Journal journal) {
    private static final int MOST_STEPS = 500;
    private static final int MOST_HAZARDS = 12;

    private record Use(String hazard, Map<String, String> options) {}

    Map<String, String> options(String hazard) {
        return uses().filter(use -> use.hazard().equals(hazard))
                .findFirst()
                .map(Use::options)
                .orElse(Map.of());
    }

    List<String> hazards() {
        return uses().map(Use::hazard).distinct().limit(MOST_HAZARDS).toList();
    }

    /** The latest first. */
    private Stream<Use> uses() {
        Step head = journal.head();
        Rulebook rulebook = journal.state(head.id()).world().rulebook();
        return Stream.iterate(head, step -> step.parent() != 0, step -> journal.step(step.parent()))
                .limit(MOST_STEPS)
                .filter(step -> !step.answer() && step.mark() != LogChunk.Mark.STRUCK)
                .flatMap(step -> read(step.line(), rulebook));
    }

    private static Stream<Use> read(String line, Rulebook rulebook) {
        try {
            ParsedLine parsed = ParsedLine.read(line);
            List<Words.Word> words = parsed.words();
            List<String> leading = words.stream()
                    .takeWhile(word -> !word.isOption())
                    .map(Words.Word::text)
                    .toList();
            if (!parsed.verb().equals("expose") || leading.size() <= 2) {
                return Stream.empty();
            }
            Hazard hazard = rulebook.hazard(String.join(" ", leading.subList(2, leading.size())));
            List<Option> known = Stream.concat(
                            parsed.usage().options().stream(), hazard.options(Games.played()).stream())
                    .toList();
            return Stream.of(new Use(
                    hazard.id(),
                    OptionParser.only(
                                    known,
                                    words.subList(leading.size(), words.size()),
                                    parsed.verb(),
                                    parsed.usage()::refuse)
                            .options()));
        } catch (Refusal outdated) {
            // Its hazard has been changed or removed since.
            return Stream.empty();
        }
    }
}
