package peril.app.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.imports.draft.Draft;
import peril.creature.HouseRules;
import peril.files.Content;
import peril.games.Games;

/** Reads files as far as their drafts, for the tests of each format. */
public final class Drafts {
    private Drafts() {}

    /** JSON from text with single quotes, which is easier to read in a test. */
    public static String json(String text) {
        return text.replace('\'', '"');
    }

    public static List<Draft> all(String text) {
        return Formats.read("file", Content.of(text), new GameReaders(Games.usual(HouseRules.USUAL)), remark -> {})
                .orElseThrow();
    }

    public static Draft one(String text) {
        List<Draft> drafts = all(text);
        assertThat(drafts).hasSize(1);
        assertThat(drafts.get(0).fault()).isEmpty();
        return drafts.get(0);
    }

    public static String fault(String text) {
        return all(text).get(0).fault().orElseThrow().getMessage();
    }

    /** The figures under these options, as "hp 22, con 13". */
    public static String figures(Draft draft, String... options) {
        return Stream.of(options)
                .map(option ->
                        option + " " + figure(draft, option).datum().text().replace("+", ""))
                .collect(Collectors.joining(", "));
    }

    public static String working(Draft draft, String option) {
        return figure(draft, option).working();
    }

    private static Draft.Figure figure(Draft draft, String option) {
        return Objects.requireNonNull(draft.figures().get(option), option);
    }
}
