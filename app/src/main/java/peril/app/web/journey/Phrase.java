package peril.app.web.journey;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.app.web.http.FormData;
import peril.app.web.layout.ShownGroup;
import peril.creature.GameSystem;
import peril.group.Stores;
import peril.group.Supply;
import peril.hazard.Hazard;
import peril.pack.Catalog;
import peril.script.syntax.Words;

/**
 * One choice for a part of a standing order's sentence.
 *
 * @param words as they are typed, with {@link #BLANK} where a detail goes
 * @param title as the GM reads it
 * @param likely details, the usual one first; empty if it takes none
 */
record Phrase(String words, String title, List<String> likely) {
    static final String BLANK = "…";

    private static Phrase of(String words, String title, String... likely) {
        return new Phrase(words, title, List.of(likely));
    }

    static List<Phrase> tests(ShownGroup group) {
        Catalog catalog = Catalog.of(group.world());
        List<Phrase> tests = new ArrayList<>(List.of(
                of("hp under …", "has hit points under", "50%", "25%", "10", "5"),
                of("dying", "is dying"),
                of("has poison", "shows a poison"),
                of("has disease", "shows a disease"),
                new Phrase(
                        "has …",
                        "is in or shows",
                        catalog.hazards().stream().map(Hazard::id).toList()),
                of("at …", "each day at", "20:00", "06:00", "12:00", "18:00")));
        if (catalog.games().stream().anyMatch(GameSystem::hasAbilityHarm)) {
            tests.add(of("con under …", "has Con under", "8", "6", "4"));
        }
        Stream.concat(
                        Stores.PROVISIONS.stream(),
                        new StoresView(group).all().stream().map(Supply::thing))
                .map(thing ->
                        of(thing + " under …", "has " + StoresView.name(thing) + " under", "10", "20", "5", "2", "1"))
                .forEach(tests::add);
        catalog.conditions().stream()
                .map(condition -> condition.takesValue()
                        ? of(
                                condition.id() + " over …",
                                "has " + StoresView.name(condition.id()) + " over",
                                "1",
                                "0",
                                "2",
                                "3")
                        : of(condition.id(), "is " + StoresView.name(condition.id())))
                .forEach(tests::add);
        return tests.stream().distinct().toList();
    }

    static List<Phrase> commands(ShownGroup group) {
        Stream<Phrase> items = UseForm.of(group, new FormData(Map.of())).offers().stream()
                .map(offer -> of(offer.on("them"), "use " + offer.item().name()));
        return Stream.concat(
                        items,
                        Stream.of(
                                of("rest them bed", "put them to bed"),
                                of("rest them long", "rest for 8 hours"),
                                of("rations them half", "go on half rations"),
                                of("rations them normal", "go on full rations"),
                                of("rations them --water half", "go on half water"),
                                of("rations them --water normal", "go on full water"),
                                of("shelter them", "take shelter"),
                                of("shelter them --stop --keep-daily", "leave shelter"),
                                of("shelter them --stop", "leave every shelter"),
                                new Phrase(
                                        "light them …",
                                        "light a",
                                        List.copyOf(group.world()
                                                .rulebook()
                                                .lights()
                                                .keySet())),
                                of("move them …", "move them to", "ward"),
                                of(BLANK, "play the command", "stabilize them", "heal them 1d8")))
                .toList();
    }

    /** Typed words as the GM reads them, by the first phrase that they fit; if none does, as they are. */
    static String say(String typed, List<Phrase> phrases) {
        for (Phrase phrase : phrases) {
            String start = phrase.words.replace(BLANK, "");
            if (typed.equals(phrase.words)) {
                return phrase.title;
            }
            if (!start.isEmpty() && phrase.words.endsWith(BLANK) && typed.startsWith(start)) {
                return phrase.title + " " + typed.substring(start.length());
            }
        }
        return typed;
    }

    /** A whole command is taken as it is typed. Any other detail is one word. */
    String filled(String detail) {
        return words.equals(BLANK) ? detail : words.replace(BLANK, Words.quote(detail));
    }
}
