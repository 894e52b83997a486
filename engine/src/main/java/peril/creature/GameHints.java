package peril.creature;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.stats.Stat;

/** What a game gives to screens and forms: its words, and examples of its own. None of it changes play. */
public interface GameHints {
    /** What a GM calls it. */
    String title();

    /** The few stats that matter most to hazards, which a one-line summary shows. */
    List<Stat> keyStats();

    /** The types of damage that its GM is offered. Any other may still be typed. */
    default List<String> damageTypes() {
        return List.of();
    }

    /** A weak, an average and a tough character, as options of {@code add}. Hazards are tried on them. */
    default List<String> sampleCharacters() {
        return List.of("--hp 6", "--hp 20", "--hp 70");
    }

    /**
     * The starting values of the form for a made-up character, by stat id: the average sample's hit points and key
     * stats.
     */
    default Map<String, String> typicalCharacter() {
        List<String> words = List.of(sampleCharacters().get(1).split(" "));
        return Stream.concat(Stream.of(Stat.HP), keyStats().stream())
                .map(Stat::id)
                .filter(id -> words.contains("--" + id))
                .collect(Collectors.toMap(id -> id, id -> words.get(words.indexOf("--" + id) + 1)));
    }

    /** How the form for a new hazard begins: the usual {@code kind}, and keys of that kind as the game's own rows have them. */
    default Map<String, String> usualHazard() {
        return Map.of("kind", "ongoing");
    }

    /** What a failed save might bring, for a GM to choose from. */
    default List<String> sampleEffects() {
        return List.of("1d6", "2d6 fire", "3d6 poison");
    }

    /** The heading over those of its hazards that are no affliction. */
    default String surroundingsTitle() {
        return "Surroundings";
    }

    /** What a list of things due calls the healing at dawn. */
    default String nightTitle() {
        return "A night's rest";
    }

    /** What a {@link Handicap} does to its rolls; may be empty. */
    default String handicapText() {
        return "";
    }
}
