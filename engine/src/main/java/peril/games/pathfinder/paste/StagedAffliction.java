package peril.games.pathfinder.paste;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import peril.paste.Affliction;

/**
 * A block that has been read. A text is empty if the block does not give it.
 *
 * @param line where it starts, from 1; 0 if that is not known
 * @param save fort, reflex or will
 * @param facts its traits, level, price and the like
 * @param reminder the words outside its stages that are not played
 */
record StagedAffliction(
        int line,
        String name,
        Set<String> traits,
        String save,
        int dc,
        String onset,
        String longest,
        List<Stage> stages,
        String facts,
        String reminder)
        implements Affliction {
    /** With no interval, it has no more saves. */
    record Stage(String effect, String interval, String reminder, boolean holdsDamage) {
        Stage(String effect, String interval, String reminder) {
            this(effect, interval, reminder, false);
        }

        Stage holding() {
            return new Stage(effect, interval, reminder, effect.matches("(?:.* and )?\\d\\S*(?! persistent)(?: .*)?"));
        }
    }

    @Override
    public Map<String, Object> keys() {
        boolean disease = traits.contains(Traits.DISEASE);
        boolean poison = traits.contains(Traits.POISON);
        boolean curse = traits.contains(Traits.CURSE);
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("kind", "staged");
        keys.put("name", name);
        keys.put("text", facts);
        keys.put("reminder", reminder);
        keys.put("routes", traits.stream().filter(Traits.ROUTES::contains).toList());
        keys.put("save", save + (disease ? ":disease" : poison ? ":poison" : curse ? ":curse" : ""));
        keys.put("protection", disease && poison ? Traits.POISON : "");
        keys.put("dc", dc);
        keys.put("onset", onset);
        keys.put("longest", longest);
        keys.put("last-save", longest.isEmpty() ? "" : "no");
        keys.put("another-dose", poison && !disease && !curse ? "adds" : "");
        keys.put("secret", disease ? "yes" : "");
        keys.put("virulent", traits.contains(Traits.VIRULENT) ? "yes" : "");
        keys.put("stages", stages.stream().map(StagedAffliction::keys).toList());
        return keys;
    }

    /** Warns of stages that can never be left. A curse with one stage is meant to stay until it is lifted. */
    @Override
    public List<String> cautions() {
        boolean ends = !longest.isEmpty() || (stages.size() == 1 && traits.contains(Traits.CURSE));
        return IntStream.range(0, ends ? 0 : stages.size())
                .filter(i -> stages.get(i).interval().isEmpty()
                        && !stages.get(i).effect().contains("death"))
                .mapToObj(i -> "Stage " + (i + 1) + " has no interval, so no save ever leaves it."
                        + " If that is a slip, give it one, like (1 day).")
                .toList();
    }

    private static Map<String, Object> keys(Stage stage) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("effect", stage.effect());
        keys.put("interval", stage.interval().isEmpty() ? "never" : stage.interval());
        keys.put("reminder", stage.reminder());
        keys.put("holds-damage", stage.holdsDamage() ? "yes" : "");
        return keys;
    }
}
