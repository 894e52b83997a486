package peril.app.web.road;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.views.RouteView;
import peril.app.web.forms.Input;
import peril.app.web.forms.People;
import peril.app.web.http.WebContext;
import peril.app.web.layout.ShownGroup;
import peril.creature.TravelRules;
import peril.creature.rules.Saves;
import peril.creature.stats.Stat;
import peril.group.Stores;
import peril.hazard.Creature;
import peril.route.March;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.script.verbs.travel.MarchVerb;
import peril.terrain.Pace;
import peril.text.English;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.Command;
import peril.world.World;

/** How a group marches. It opens as they march now, or last did. */
record MarchForm(ShownGroup group, March march) {
    static MarchForm of(ShownGroup group) {
        return new MarchForm(group, group.world().itinerary(group.group()).march());
    }

    boolean isMarching() {
        return March.of(group.group()) != null;
    }

    private Stream<TravelRules> rules() {
        return group.living().stream().map(member -> member.sheet().game().travel());
    }

    private List<Creature> people() {
        Set<String> named = Stream.concat(Stream.of(march.guide()), march.foragers().stream())
                .collect(Collectors.toSet());
        List<Creature> offered = group.offered(group.living().stream()
                .filter(member -> !MarchVerb.isAnimal(member.sheet()))
                .toList());
        return group.living().stream()
                .filter(member -> named.contains(member.id()) || offered.contains(member))
                .toList();
    }

    private String skilled(Creature member) {
        return member.name() + " ("
                + English.signed(Saves.modifier(group.world().scene().still(member), Stat.SURVIVAL)) + ")";
    }

    /** A field that holds the usual value is left empty, so that the command is short. */
    List<Input> inputs() {
        List<Input> inputs = new ArrayList<>();
        inputs.add(Input.text("--hours", "Hours a day", List.of("0", "4", "6", "10", "12", "16"))
                .otherwise("8")
                .with(march.seconds() == March.USUAL.seconds() ? "" : Long.toString(march.seconds() / Durations.HOUR))
                .hinting("Over 8 is a forced march. With 0 they stay and forage."));
        inputs.add(Input.text("--from", "Setting out at", List.of("06:00", "10:00", "18:00", "20:00"))
                .otherwise(Clock.time(March.USUAL.from()))
                .with(march.from() == March.USUAL.from() ? "" : Clock.time(march.from())));
        if (rules().anyMatch(TravelRules::hasPaces)) {
            inputs.add(Input.select("--pace", "Pace", List.of("slow", "", "fast"))
                    .otherwise("Normal")
                    .titled(Map.of("slow", "Slow", "fast", "Fast"))
                    .with(march.pace() == Pace.NORMAL ? "" : UserText.word(march.pace()))
                    .hinting("Rough country holds it down."));
        }
        Map<String, String> guides = new LinkedHashMap<>(Map.of("", ""));
        people().forEach(member -> guides.put(member.name(), skilled(member)));
        inputs.add(Input.select("--guide", "Guide", List.copyOf(guides.keySet()))
                .titled(guides)
                .otherwise("The most skilled")
                .with(group.world().withId(march.guide()).map(Creature::name).orElse(""))
                .hinting("Rolls Survival each day off road."));
        inputs.add(Input.text("--speed", "By vehicle, at", List.of("2mph", "5mph", "20mph", "40mph"))
                .otherwise("no vehicle")
                .with(march.vehicle() == 0 ? "" : English.decimal(march.vehicle() / 100.0) + "mph"));
        return inputs;
    }

    List<People.Box> foragers() {
        return people().stream()
                .map(member -> new People.Box(
                        member.name(), skilled(member), march.foragers().contains(member.id())))
                .toList();
    }

    /** What a GM should know before ticking a forager. */
    String foraging() {
        return (rules().anyMatch(TravelRules::slowsToForage) ? "While anyone forages, they go at half speed. " : "")
                + (Stores.PROVISIONS.stream().anyMatch(group.group()::counts)
                        ? ""
                        : "Food and water are not counted, so what is found is not kept.");
    }

    boolean hasAnimals() {
        return group.members().stream().anyMatch(member -> MarchVerb.isAnimal(member.sheet()));
    }

    /** The route as it would stand after this command. */
    static RouteView after(String line, ShownGroup group) {
        Command.Change change =
                (Command.Change) Language.read(Words.split(Words.literal(line)), group.world(), WebContext.NO_FILES);
        World world = change.worldEdit().apply(group.world(), Command.Announcer.SILENT);
        return RouteView.of(world, group.name()).orElseThrow();
    }
}
