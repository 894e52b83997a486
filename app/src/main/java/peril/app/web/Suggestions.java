package peril.app.web;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import peril.app.campaign.Usage;
import peril.character.Gear;
import peril.character.HouseRules;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.hazard.Victim;
import peril.play.World;
import peril.text.Typed;

/** What may be put in a blank of a command, so that it can be clicked or completed and need not be typed. */
final class Suggestions {
    private static final List<String> DURATIONS =
            List.of("1h", "1r", "1min", "10min", "30min", "2h", "4h", "6h", "8h", "12h", "1d", "3d", "1w");
    private static final List<String> DICE =
            List.of("1d4", "1d6", "1d8", "1d10", "2d6", "3d6", "1", "2", "3", "5", "10");
    private static final List<String> SAVES = List.of("fort", "reflex", "will");

    private Suggestions() {}

    /** Whether nothing else would be taken. */
    static boolean isClosed(String blank) {
        return Set.of("HAZARD", "LIGHT", "SAVE", "TARGET", "THING").contains(blank);
    }

    static List<String> forBlank(Usage verb, String blank, List<String> who, World world) {
        Rulebook rulebook = world.rulebook();
        Stream<String> words = switch (blank) {
            case VerbForm.WHO -> Stream.concat(names(world), Stream.of("all"));
            case "HAZARD" ->
                Stream.concat(
                        VerbForm.exposes(verb) ? Stream.empty() : running(who, world),
                        rulebook.hazards().keySet().stream());
            case "LIGHT" -> rulebook.lights().keySet().stream();
            case "THING" -> Stream.concat(rulebook.gear().keySet().stream(), rulebook.lights().keySet().stream());
            case "CONDITION" -> rulebook.conditions().keySet().stream();
            case "SAVE" -> SAVES.stream();
            case "TARGET" ->
                Stream.of(
                                SAVES.stream(),
                                Stream.of("survival", "poison-resistance"),
                                rulebook.saves().stream().map(against -> "fort:" + against))
                        .flatMap(each -> each);
            case "DURATION" -> Stream.concat(DURATIONS.stream(), Stream.of("next", "to dawn", "to 20:00"));
            case "DICE" -> DICE.stream();
            case "NAME" ->
                verb.name().equals("rule") ? Stream.of(HouseRules.Rule.values()).map(Typed::word) : Stream.empty();
            case "VALUE" -> Stream.of("on", "off");
            default -> blank.contains("|") ? Stream.of(blank.split("\\|")) : Stream.empty();
        };
        return words.distinct().toList();
    }

    static List<String> forOption(Option option, World world) {
        return switch (option.type()) {
            case CHOICE -> option.choices();
            case DURATION -> DURATIONS;
            case DICE -> DICE;
            case DISTANCE -> List.of("10ft", "5ft", "20ft", "30ft", "40ft", "60ft", "100ft");
            case TEMPERATURE -> List.of("0F", "30F", "20F", "10F", "-10F", "-20F", "-40F");
            case FLAG, NUMBER -> List.of();
            case TEXT -> forText(option.name(), world).toList();
        };
    }

    private static Stream<String> forText(String option, World world) {
        return switch (option) {
            case "gear", "trait" ->
                world.rulebook().gear().values().stream()
                        .filter(gear -> gear.trait() == option.equals("trait"))
                        .map(Gear::id);
            case "by" -> names(world);
            case "daily" -> Stream.of("20:00-06:00", "10:00-16:00");
            case "chance" -> Stream.of("25%", "50%", "75%");
            case "stage" -> Stream.of("incubating", "sick");
            case "fail", "pass" -> Stream.of("1d6", "2d6", "1d4 Con", "nauseated 1d6 rounds");
            default -> Stream.empty();
        };
    }

    private static Stream<String> names(World world) {
        return world.victims().stream().map(Victim::name);
    }

    private static Stream<String> running(List<String> who, World world) {
        return world.victims().stream()
                .filter(victim -> who.isEmpty() || who.contains(victim.name()))
                .flatMap(victim -> victim.agenda().hazards().stream());
    }
}
