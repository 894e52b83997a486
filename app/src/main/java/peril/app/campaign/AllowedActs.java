package peril.app.campaign;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.line.ParsedLine;
import peril.app.campaign.store.Journal;
import peril.creature.Body;
import peril.creature.Defenses;
import peril.creature.GameSystem;
import peril.creature.HitDice;
import peril.creature.Rest;
import peril.creature.stats.DamageTypes;
import peril.group.Stores;
import peril.group.Turns;
import peril.hazard.Creature;
import peril.hazard.Item;
import peril.hazard.Rests;
import peril.item.Dose;
import peril.play.Event;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.script.verbs.care.RestVerb;
import peril.script.verbs.line.LineContext;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.World;

/**
 * What a player may do to their own character now. The phone is drawn from it and each act is checked against it.
 * It holds no secret.
 *
 * @param criticalHits whether a critical hit does more than its damage in their game
 * @param hitDie whether they may spend a Hit Die
 */
public record AllowedActs(
        String name,
        List<DamageType> damageTypes,
        boolean criticalHits,
        int temporaryHp,
        List<Usable> items,
        boolean hitDie) {
    private static final LineContext NO_FILES = LineContext.withoutFiles("An item needs no file.", true);

    /** {@code defense} is like "resistance 5", or empty. */
    public record DamageType(String name, String defense) {}

    /** An item that the character carries. */
    public record Usable(String id, String name, int count, boolean takesModifier) {}

    /** Empty unless the GM allows it, and for those who are dead or gone. */
    static Optional<AllowedActs> of(Journal journal, World world, String id) {
        return world.withId(id)
                .filter(creature -> journal.playerActs().areAllowed()
                        && !creature.isObject()
                        && !creature.vitals().isDead())
                .map(creature -> of(journal, world, creature));
    }

    private static AllowedActs of(Journal journal, World world, Creature creature) {
        GameSystem game = creature.sheet().game();
        Body body = world.scene().still(creature);
        return new AllowedActs(
                creature.name(),
                damageTypes(game, body.defenses()),
                game.harm().mindsCriticalHits(),
                creature.vitals().temporaryHp(),
                world.journey().stores().stocks().stream()
                        .filter(stock -> stock.bearer().equals(creature.name()) && stock.count() >= 1)
                        .flatMap(stock -> usable(stock, body, world).stream())
                        .toList(),
                hasUseForHitDie(creature, world) && hasJustRested(creature, world, journal));
    }

    /** Their game's types, and any other that they have a defense against. */
    private static List<DamageType> damageTypes(GameSystem game, Defenses defenses) {
        List<String> own = game.damageTypes();
        Stream<String> others = DamageTypes.ALL.stream()
                .filter(type -> !defenses.say(type).equals(defenses.say("")))
                .filter(type -> own.stream().noneMatch(each -> DamageTypes.areSame(each, type)));
        Stream<DamageType> nonlethal =
                game.nonlethal() == null ? Stream.empty() : Stream.of(new DamageType(DamageTypes.NONLETHAL, ""));
        return Stream.concat(
                        nonlethal,
                        Stream.concat(own.stream(), others)
                                .filter(type -> !type.equals(DamageTypes.NONLETHAL))
                                .map(type -> new DamageType(type, defenses.say(type))))
                .toList();
    }

    /** Naming them as the giver makes any check their own. */
    static String use(String name, String item) {
        return "use " + Words.quote(name) + " " + Words.quote(item) + " --by " + Words.quote(name);
    }

    /** What feeds the group's stores is left to the GM, as it touches the others. */
    private static Optional<Usable> usable(Stores.Stock stock, Body body, World world) {
        if (!world.rulebook().items().containsKey(stock.thing())
                && !world.ownThings().contains(stock.thing())) {
            return Optional.empty();
        }
        Command.Act act;
        try {
            act = ((Command.Each) Language.read(Words.split(use(stock.bearer(), stock.thing())), world, NO_FILES))
                    .act();
        } catch (Refusal ofNoUseToThem) {
            return Optional.empty();
        }
        Dose dose = act.dose();
        return dose == null || !act.hauls().isEmpty() || !dose.canBeGivenBy(body)
                ? Optional.empty()
                : Optional.of(new Usable(
                        stock.thing(),
                        Item.nameOf(stock.thing()),
                        (int) stock.count(),
                        dose.rules().modifier() && dose.rules().heals()));
    }

    private static boolean hasUseForHitDie(Creature creature, World world) {
        HitDice dice = creature.sheet().game().rests().hitDice();
        Turns turns = world.journey().turns();
        return dice != null
                && dice.left(creature.sheet(), creature.vitals()) > 0
                && creature.hp() > 0
                && creature.vitals().wounds() > 0
                && Rests.called(creature.agenda()) == null
                && (turns == null || !turns.order().contains(creature.id()));
    }

    /** Whether a short rest of theirs ended at this very instant, or the GM said so, and nothing has hurt them since. */
    private static boolean hasJustRested(Creature creature, World world, Journal journal) {
        String cause = creature.sheet()
                .game()
                .rests()
                .find(Rest.Kind.SHORT)
                .map(Rest::cause)
                .orElse("");
        long before = journal.lastBefore(journal.head().id(), world.now()).orElse(0L);
        boolean rested = false;
        for (LogChunk chunk : journal.log().after(before, creature.id(), world.now())) {
            ParsedLine line = ParsedLine.read(chunk.line());
            for (LogChunk.Line each : chunk.lines()) {
                Event event = each.event();
                Event.Health health = event.health();
                if (event.cause().equals(cause) && !event.seen().isEmpty()) {
                    rested = line.passesTime() || line.has(RestVerb.NOW.typed());
                } else if (!line.passesTime() && health != null && health.change() < 0) {
                    rested = false;
                }
            }
        }
        return rested;
    }
}
