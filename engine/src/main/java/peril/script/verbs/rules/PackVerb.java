package peril.script.verbs.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.hazard.Hazard;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.pack.Packs;
import peril.pack.PastedPack;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.PackFile;
import peril.script.verbs.line.Verb;
import peril.text.English;
import peril.text.Message;
import peril.world.Command;
import peril.world.RulebookChange;

/** Loads, updates and removes packs. */
public final class PackVerb {
    private static final int MOST_DIFFERENCES = 200;
    private static final int MOST_NAMED = 12;

    private static final Argument FILE =
            Argument.of("FILE", Argument.Type.TEXT, "a file").taking(Argument.Extent.REST);
    private static final Argument IN_USE =
            Argument.of("FILE", Argument.Type.TEXT, "a pack's name").taking(Argument.Extent.REST);
    public static final Option BUILT_IN =
            Option.flag("built-in", "Update the built-in packs to this release's instead.");
    private static final Option REMOVE = Option.flag("remove", "Stop using the pack of this name.");
    private static final Option REPLACES =
            Option.of("replaces", Option.Type.TEXT, "The name of a pack that this one takes the place of.");

    public static final Verb PACK = new Verb(
            Usage.of("pack", "Use a homebrew pack, or update or remove one in use.", "pack glow-valley.yaml")
                    .taking(FILE)
                    .with(BUILT_IN, REMOVE, REPLACES),
            PackVerb::pack);

    private PackVerb() {}

    private static Command pack(CommandLine line) {
        List<String> remarks = new ArrayList<>();
        return change(line.rulebook(), changed(line, remarks), remarks);
    }

    /** Puts one rulebook in another's place, and tells what differs. */
    public static Command change(Rulebook before, Rulebook after) {
        return change(before, after, List.of());
    }

    private static Command change(Rulebook before, Rulebook after, List<String> remarks) {
        return new Command.Change(
                (world, announcer) -> {
                    Stream.concat(report(before, after).stream(), remarks.stream())
                            .forEach(said -> announcer.announce(null, "", voice -> voice.aside(said)));
                    return RulebookChange.lights(world, after);
                },
                step -> RulebookChange.creature(step, after));
    }

    private static Rulebook changed(CommandLine line, List<String> remarks) {
        Optional<String> replaced = line.read(REPLACES);
        boolean builtIn = line.flag(BUILT_IN);
        boolean remove = line.flag(REMOVE);
        if ((builtIn && remove) || (replaced.isPresent() && (builtIn || remove))) {
            throw line.refuse(Message.of("pack takes only one of ", BUILT_IN, ", ", REMOVE, " and ", REPLACES, "."));
        }
        if (builtIn) {
            return Packs.withShipped(line.rulebook());
        }
        if (remove) {
            return line.read(IN_USE, name -> Packs.remove(line.rulebook(), name));
        }
        PackFile file = line.read(FILE, line.context().packs());
        remarks.addAll(PastedPack.remarksOn(file.file(), file.text()));
        return replaced.isPresent()
                ? Packs.replace(line.rulebook(), replaced.get(), file.file(), file.text())
                : Packs.add(line.rulebook(), file.file(), file.text());
    }

    private static List<String> report(Rulebook before, Rulebook after) {
        List<String> comings = Stream.concat(
                        onlyIn(before, after).map(name -> "Pack " + name + " is no longer in use."),
                        onlyIn(after, before)
                                .map(name -> "Pack " + name + " is in use, with " + additions(before, after) + "."))
                .toList();
        if (!comings.isEmpty()) {
            return comings;
        }
        List<String> differences = Packs.differences(before, after);
        String heading = differences.isEmpty()
                ? "The pack is in use already, and nothing differs."
                : "Pack updated. Values that differ: " + differences.size() + ".";
        return Stream.concat(Stream.of(heading), differences.stream().limit(MOST_DIFFERENCES))
                .toList();
    }

    /** The names of the packs that the first has and the second lacks. */
    private static Stream<String> onlyIn(Rulebook first, Rulebook second) {
        return first.packs().stream()
                .map(Rulebook.Source::name)
                .filter(name ->
                        second.packs().stream().noneMatch(pack -> pack.name().equals(name)));
    }

    private static String additions(Rulebook before, Rulebook after) {
        String said = Stream.of(
                        say("new hazard", newHazards(before, after)),
                        say("new item", newIds(before.items(), after.items())),
                        say("new climate", newIds(before.climates(), after.climates())),
                        say("new terrain", newIds(before.terrains(), after.terrains())),
                        say(
                                "new encounter table",
                                newIds(before.encounters(), after.encounters()).stream()
                                        .map(id -> id + " ("
                                                + Objects.requireNonNull(after.encounters()
                                                                .get(id))
                                                        .terms() + ")")
                                        .toList()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
        return said.isEmpty() ? "no new hazards" : said;
    }

    private static List<String> newIds(Map<String, ?> before, Map<String, ?> after) {
        return after.keySet().stream().filter(id -> !before.containsKey(id)).toList();
    }

    /** Names them, since the GM is about to type one and a pasted block shows no id. Empty if there are none. */
    private static String say(String sort, List<String> ids) {
        return ids.isEmpty()
                ? ""
                : English.counted(ids.size(), sort) + (ids.size() > MOST_NAMED ? "" : ": " + String.join(", ", ids));
    }

    private static List<String> newHazards(Rulebook before, Rulebook after) {
        return after.hazards().values().stream()
                .filter(hazard -> {
                    Hazard old = before.hazards().get(hazard.id());
                    // Homebrew may take an id from another game's pack.
                    return old == null
                            || !old.card().pack().equals(hazard.card().pack());
                })
                .map(Hazard::id)
                .toList();
    }
}
