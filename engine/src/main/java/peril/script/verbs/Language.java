package peril.script.verbs;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.hazard.Creature;
import peril.pack.OwnWords;
import peril.script.syntax.Words;
import peril.script.verbs.care.AidVerb;
import peril.script.verbs.care.RestVerb;
import peril.script.verbs.care.TreatVerb;
import peril.script.verbs.effects.BonusVerb;
import peril.script.verbs.effects.CheckVerb;
import peril.script.verbs.effects.ConditionVerb;
import peril.script.verbs.effects.DamageVerbs;
import peril.script.verbs.effects.SaveVerb;
import peril.script.verbs.groups.GroupVerbs;
import peril.script.verbs.hazards.HazardVerbs;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.LineContext;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.script.verbs.party.PartyVerbs;
import peril.script.verbs.party.SetVerb;
import peril.script.verbs.rules.PackVerb;
import peril.script.verbs.rules.RuleVerb;
import peril.script.verbs.stores.GearVerbs;
import peril.script.verbs.stores.HandVerb;
import peril.script.verbs.stores.LightVerbs;
import peril.script.verbs.stores.RationsVerb;
import peril.script.verbs.stores.UseVerb;
import peril.script.verbs.time.TimeVerbs;
import peril.script.verbs.time.TurnVerbs;
import peril.script.verbs.travel.MarchVerb;
import peril.script.verbs.travel.RouteVerb;
import peril.text.Mend;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.world.Command;
import peril.world.World;

/** Reads one line of the command language. */
public final class Language {
    /** Every command, in the order that help lists them. */
    public static final List<Verb> VERBS = Stream.of(
                    PartyVerbs.ALL,
                    List.of(SetVerb.SET),
                    GearVerbs.ALL,
                    List.of(HandVerb.HAND, UseVerb.USE),
                    List.of(BonusVerb.BONUS, ConditionVerb.CONDITION),
                    HazardVerbs.ALL,
                    List.of(SaveVerb.SAVE, CheckVerb.CHECK),
                    DamageVerbs.ALL,
                    List.of(RestVerb.REST),
                    List.of(RationsVerb.RATIONS),
                    List.of(TreatVerb.TREAT, AidVerb.AID),
                    LightVerbs.ALL,
                    GroupVerbs.ALL,
                    List.of(RouteVerb.ROUTE, MarchVerb.MARCH),
                    OrderVerbs.ALL,
                    TimeVerbs.ALL,
                    TurnVerbs.ALL,
                    List.of(RuleVerb.RULE, PackVerb.PACK))
            .flatMap(List::stream)
            .toList();

    private static final Map<String, Verb> BY_NAME = VERBS.stream().collect(Collectors.toMap(Verb::name, verb -> verb));

    private Language() {}

    /** Those whom a WHO names: characters, groups or {@code all}. */
    public static List<Creature> who(String typed, World world) {
        Set<String> names = Set.copyOf(Who.read(typed, world).names());
        return world.creatures().stream()
                .filter(creature -> names.contains(creature.name()))
                .toList();
    }

    public static Optional<Verb> verb(String typed) {
        String key = UserText.key(typed);
        String name = key.equals("stabilise") ? "stabilize" : key;
        return Optional.ofNullable(BY_NAME.get(name));
    }

    /**
     * The command that these words give in this world.
     *
     * @throws Refusal if they give none
     */
    public static Command read(List<Words.Word> words, World world, LineContext context) {
        String first = words.isEmpty() ? "" : words.get(0).text();
        Verb verb = verb(first)
                .orElseThrow(() -> Spelling.unknown(
                        "command", first, VERBS.stream().map(Verb::name).toList()));
        try {
            return verb.read(new CommandLine(verb.usage(), words.subList(1, words.size()), world, context));
        } catch (Refusal any) {
            Refusal refusal = any.wordedFor(OwnWords.of(world));
            List<String> names = words.stream()
                    .skip(1)
                    .map(Words.Word::text)
                    .takeWhile(word -> world.find(word).isPresent())
                    .map(Words::quote)
                    .toList();
            throw names.size() < 2 || !verb.usage().isForPeople() || verb.equals(PartyVerbs.RENAME)
                    ? refusal
                    : refusal.plus(Mend.syntax("To name several, write " + String.join(",", names) + "."));
        }
    }
}
