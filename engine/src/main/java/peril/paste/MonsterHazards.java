package peril.paste;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import peril.text.UserText;

/** Names the hazards that a style has read from a stat block after their creature. */
public final class MonsterHazards {
    private record Renamed(Affliction read, String name) implements Affliction {
        @Override
        public int line() {
            return read.line();
        }

        @Override
        public Map<String, Object> keys() {
            Map<String, Object> keys = new LinkedHashMap<>(read.keys());
            keys.put("name", name);
            return keys;
        }

        @Override
        public List<String> cautions() {
            return read.cautions();
        }
    }

    private MonsterHazards() {}

    public static Affliction renamed(Affliction read, String name) {
        return new Renamed(read, name);
    }

    /**
     * Anything unread is only reported, since the rest of a monster is useful without it.
     *
     * @param isBuiltIn whether the game ships a hazard of this name, which the creature's must not replace
     */
    public static Paste of(Monster monster, Paste read, Predicate<String> isBuiltIn) {
        Set<String> taken = new HashSet<>();
        List<Affliction> named = new ArrayList<>();
        for (Affliction hazard : read.afflictions()) {
            String plain = monster.nameFor(hazard.name());
            String wanted = isBuiltIn.test(plain) ? monster.name() + "'s " + hazard.name() : plain;
            String name = wanted;
            for (int number = 2; !taken.add(UserText.key(name)); number++) {
                name = wanted + " " + number;
            }
            named.add(new Renamed(hazard, name));
        }
        Stream<String> unread =
                read.unread().stream().map(block -> monster.nameFor(block.name()) + " is left to you. " + block.why());
        return new Paste(
                read.game(),
                "",
                named,
                List.of(),
                Stream.concat(unread, read.leftOut().stream()).toList());
    }
}
