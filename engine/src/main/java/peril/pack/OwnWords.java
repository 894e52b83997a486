package peril.pack;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Gear;
import peril.creature.HouseRule;
import peril.creature.Target;
import peril.creature.Treatment;
import peril.creature.stats.DamageTypes;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.games.Games;
import peril.hazard.Hazard;
import peril.hazard.Item;
import peril.hazard.Light;
import peril.hazard.Rulebook;
import peril.text.TableWords;
import peril.text.UserText;
import peril.world.World;

/** Tells a table's own words from those of other games. It does no work until it is asked. */
public final class OwnWords implements TableWords {
    private static final Pattern SLOT = Pattern.compile("<([a-z]+)>");

    private final Supplier<Catalog> table;

    private OwnWords(Supplier<Catalog> table) {
        this.table = table;
    }

    public static OwnWords of(Catalog catalog) {
        return new OwnWords(() -> catalog);
    }

    public static OwnWords of(World world) {
        return new OwnWords(() -> Catalog.of(world));
    }

    /** Those of the usual game, for where there is no table. */
    public static OwnWords usual() {
        return new OwnWords(() -> Catalog.usual(Packs.builtIn()));
    }

    @Override
    public List<String> own(Collection<String> choices) {
        Catalog catalog = table.get();
        Set<String> foreign = everyGames(catalog.rulebook()).collect(Collectors.toSet());
        words(catalog).forEach(foreign::remove);
        List<String> harms = catalog.harms();
        return choices.stream()
                .filter(choice -> !choice.contains(":") || harms.contains(choice.substring(choice.indexOf(':') + 1)))
                .map(choice -> choice.contains(":") ? catalog.save(choice) : choice)
                .filter(choice -> !foreign.contains(choice.replaceFirst("^--", "")))
                .toList();
    }

    private static Stream<String> everyGames(Rulebook rulebook) {
        return Stream.of(
                        rulebook.hazards().keySet().stream(),
                        rulebook.gear().keySet().stream(),
                        rulebook.lights().keySet().stream(),
                        rulebook.items().keySet().stream(),
                        rulebook.conditions().keySet().stream(),
                        rulebook.saves().stream(),
                        DamageTypes.ALL.stream(),
                        Games.played().stream().flatMap(OwnWords::words))
                .flatMap(part -> part);
    }

    private static Stream<String> words(Catalog catalog) {
        return Stream.of(
                        catalog.hazards().stream().map(Hazard::id),
                        catalog.gear().stream().map(Gear::id),
                        catalog.lights().stream().map(Light::id),
                        catalog.items().stream().map(Item::id),
                        catalog.conditions().stream().map(Condition::id),
                        catalog.harms().stream(),
                        catalog.damageTypes().isEmpty()
                                ? DamageTypes.ALL.stream().filter(type -> catalog.mentions("[\\d>] " + type + "\\b"))
                                : catalog.damageTypes().stream(),
                        catalog.games().stream().flatMap(OwnWords::words))
                .flatMap(part -> part);
    }

    private static Stream<String> words(GameSystem game) {
        return Stream.of(
                        game.typedStats().stream().map(Stat::id),
                        game.tracks().stream().map(Track::id),
                        game.houseRules().stream().map(HouseRule::id),
                        game.statuses().stream().map(UserText::word),
                        Stream.of("bleed").filter(word -> game.harm().hasPersistentDamage()),
                        Stream.of(Target.POISON_RESISTANCE)
                                .filter(word -> game.rolls().doseResistance() != null))
                .flatMap(part -> part);
    }

    @Override
    public String fill(String example) {
        return SLOT.matcher(example).replaceAll(slot -> Matcher.quoteReplacement(sample(slot.group(1), table.get())));
    }

    private static String sample(String slot, Catalog catalog) {
        GameSystem game = catalog.games().get(0);
        Stream<String> samples = switch (slot) {
            case "save" -> Stream.of(catalog.save(Target.FORT.roll()));
            case "effect" -> game.sampleEffects().stream();
            case "sheet" ->
                Stream.of(Stream.concat(Stream.of(Stat.HP), game.keyStats().stream())
                        .map(Stat::id)
                        .filter(game.typicalCharacter()::containsKey)
                        .map(id -> "--" + id + " " + game.typicalCharacter().get(id))
                        .collect(Collectors.joining(" ")));
            case "item" ->
                catalog.items().stream()
                        .filter(item -> item.rules().get().effect().heals())
                        .map(Item::id);
            case "rule" ->
                game.houseRules().stream()
                        .map(rule -> rule.id() + " "
                                + rule.choices().get(rule.choices().size() - 1));
            case "care" -> {
                Treatment care = game.rolls().treatment();
                yield Stream.of("--skill 9" + (care == null || care.ranks() == null ? "" : " --ranks 6"));
            }
            default ->
                catalog.hazards().stream()
                        .filter(hazard -> hazard.card().category().endsWith(slot))
                        .map(Hazard::id);
        };
        // A game may have nothing of the sort until its GM has pasted something.
        return samples.findFirst().orElse(slot.equals("rule") ? "system " + game.id() : "marsh-" + slot);
    }
}
