package peril.app.web.journey;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import peril.app.web.http.WebContext;
import peril.app.web.layout.ShownGroup;
import peril.effect.Effect;
import peril.effect.Heal;
import peril.effect.Part;
import peril.effect.Stabilizing;
import peril.group.Stores;
import peril.hazard.Item;
import peril.journey.EndPart;
import peril.journey.TimedBonusPart;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.text.English;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.World;

/** The standing orders that a group is likely to want, from what it carries. */
final class UsualOrders {
    private static final int DAYS_IN_HAND = 3;

    /** {@code ofStore} is whether its test is of the group's stores or the clock, and not of each member. */
    record Usual(String test, String command, boolean ofStore) {
        String line(ShownGroup group) {
            return "when " + group.who() + " " + test + " then " + command;
        }
    }

    private UsualOrders() {}

    /** Less those that are given already or would be refused. */
    static List<Usual> of(ShownGroup group) {
        World world = group.world();

        Stream<Usual> items = UseForm.carried(group).stream()
                .flatMap(offer -> offer.isForTheStores()
                        ? daily(offer, group).stream()
                        : needs(offer.item().rules().get()).map(test -> new Usual(test, offer.on("them"), false)));
        Stream<Usual> rations = new StoresView(group)
                .all().stream()
                        .filter(supply -> supply.eachDay() > 0)
                        .map(supply -> new Usual(
                                supply.thing() + " under " + English.decimal(DAYS_IN_HAND * supply.eachDay()),
                                supply.thing().equals(Stores.FOOD) ? "rations them half" : "rations them --water half",
                                true));
        Stream<Usual> sick =
                Stream.of(new Usual("has disease", group.isCrowd() ? "move them ward" : "rest them bed", false));
        return Stream.of(items, rations, sick)
                .flatMap(each -> each)
                .distinct()
                .filter(usual -> isNew(usual.line(group), world))
                .toList();
    }

    /** An order to use the item each evening, if it refills with its bearer's rest. */
    private static Optional<Usual> daily(UseForm.Offer offer, ShownGroup group) {
        return group.world().journey().stores().stocks().stream()
                .filter(stock -> stock.refills()
                        && stock.group().equals(group.name())
                        && stock.thing().equals(offer.item().id()))
                .findFirst()
                .map(stock -> new Usual("at 21:00", offer.on(stock.bearer()), true));
    }

    private static Stream<String> needs(Item.Rules rules) {
        Item.SkillCheck check = rules.check();
        return rules
                .effect()
                .plus(check == null ? Effect.NOTHING : check.effects().pass())
                .parts()
                .stream()
                .flatMap(part -> need(part).stream());
    }

    /** The test that calls for this part of an item's effect. */
    private static Optional<String> need(Part part) {
        if (part instanceof Heal heal && heal.ability() == null) {
            return Optional.of("hp under 50%");
        }
        if (part instanceof Stabilizing) {
            return Optional.of("dying");
        }
        String against = part instanceof EndPart end
                ? end.what()
                : part instanceof TimedBonusPart timed && !timed.bonus().isResistance()
                        ? timed.bonus().target().against()
                        : "";
        return against.isEmpty() ? Optional.empty() : Optional.of("has " + Words.quote(against));
    }

    private static boolean isNew(String line, World world) {
        try {
            Command command = Language.read(Words.split(line), world, WebContext.NO_FILES);
            return command.rehearse(world).journey().lastOrder()
                    > world.journey().lastOrder();
        } catch (Refusal unfit) {
            return false;
        }
    }
}
