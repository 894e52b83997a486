package peril.harden;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.views.console.PartyText;
import peril.app.views.format.Json;
import peril.app.views.json.WorldJson;
import peril.dice.SeededDice;
import peril.files.TextFile;
import peril.hazard.Hazard;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.script.Script;
import peril.script.verbs.Language;
import peril.script.verbs.line.LineContext;
import peril.script.verbs.line.PackFile;
import peril.world.World;

/** Lines of the command language, read and then played for a while. */
final class ScriptTarget implements Target {
    /** Names no file, so that no input reads one. */
    private static final LineContext CONTEXT = new LineContext(
            name -> new PackFile(name, "pack: mine\nhazards: {rot: {kind: strike, damage: 1d6}}"), false);

    private static final int ENOUGH_EVENTS = 200;

    private final World start = Script.parse(Phrases.PARTY).play(new SeededDice(1), null);

    /** Ends a long game, which would starve the fuzzer. */
    private static final class Enough extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    @Override
    public List<byte[]> seeds() {
        Stream<String> verbs = Language.VERBS.stream()
                .flatMap(verb -> Stream.concat(
                        Stream.of(verb.usage().example()),
                        verb.usage().options().stream()
                                .map(option -> verb.usage().example() + " " + typed(option))));
        Stream<String> hazards = start.rulebook().hazards().values().stream().map(ScriptTarget::exposure);
        Stream<String> orders = Target.noise().stream()
                .map(choices -> Phrases.lines("ORDER", choices).get(0));
        return Target.bytes(Stream.of(verbs.map(line -> "expose Scout anthrax\n" + line), hazards, orders)
                .flatMap(some -> some)
                .map(lines -> lines + "\nadvance 2d\n"));
    }

    @Override
    public void read(byte[] input) {
        play(TextFile.decode(input, "fuzz.peril"), start);
    }

    void play(String lines, Rulebook rulebook) {
        play(lines, start.with(rulebook));
    }

    private static void play(String lines, World world) {
        AtomicInteger events = new AtomicInteger();
        try {
            World end = Script.parse("fuzz.peril", lines, world, CONTEXT).play(new SeededDice(1), event -> {
                if (events.incrementAndGet() > ENOUGH_EVENTS) {
                    throw new Enough();
                }
            });
            Fuzz.check(
                    !Json.write(WorldJson.of(end)).isEmpty()
                            && !PartyText.of(end).isEmpty(),
                    "the party is shown");
        } catch (Enough expected) {
            // It got this far without a fault.
        }
    }

    /** A line that exposes everyone, with a value for each option that needs one. */
    static String exposure(Hazard hazard) {
        return "expose all " + hazard.id() + " "
                + hazard.options().stream()
                        .filter(Option::required)
                        .map(ScriptTarget::typed)
                        .collect(Collectors.joining(" "));
    }

    private static String typed(Option option) {
        return "--" + option.name() + " "
                + switch (option.type()) {
                    case FLAG -> "";
                    case CHOICE -> option.choices().get(0);
                    case NUMBER, TEXT -> "2";
                    case DURATION -> "1h";
                    case DISTANCE -> "30ft";
                    case TEMPERATURE -> "-10F";
                    case DICE -> "1d6";
                };
    }
}
