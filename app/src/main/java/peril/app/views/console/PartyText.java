package peril.app.views.console;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.views.ConditionView;
import peril.app.views.HazardView;
import peril.app.views.SheetView;
import peril.app.views.format.Columns;
import peril.creature.Condition;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.hazard.Creature;
import peril.hazard.Lights;
import peril.hazard.Scene;
import peril.text.UserText;
import peril.units.Durations;
import peril.world.World;

/** The party as it stands, a line for each, in the GM's words. */
public final class PartyText {
    private PartyText() {}

    public static List<String> of(World world) {
        List<String> lines = new ArrayList<>(JourneyText.groups(
                world,
                some -> Columns.left(
                        some.stream().map(creature -> row(creature, world)).toList())));
        JourneyText.turns(world).forEach(lines::add);
        for (Lights.Lamp lamp : world.lights().lamps()) {
            lines.add(
                    lamp.bearer() + "'s " + lamp.light().name() + (lamp.burning() ? " burns for " : " is doused, with ")
                            + Durations.say(lamp.left(world.now())) + (lamp.burning() ? " more." : " left."));
        }
        return lines;
    }

    private static List<String> row(Creature creature, World world) {
        Scene scene = world.scene();
        SheetView view = SheetView.of(creature, world);
        Sheet sheet = creature.sheet();
        Vitals vitals = creature.vitals();
        String hp = SheetText.row(view).get(2);
        if (creature.isObject()) {
            return List.of(
                    creature.name(),
                    vitals.isDead() ? "destroyed" : "object",
                    hp,
                    "hardness " + vitals.total(sheet, Stat.HARDNESS));
        }
        Stream<String> scores = sheet.abilities().stream()
                .filter(ability -> vitals.score(sheet, ability) < sheet.get(ability.stat()))
                .map(ability ->
                        ability.label() + " " + vitals.score(sheet, ability) + " of " + sheet.get(ability.stat())
                                + (vitals.harm(sheet, ability, Track.Purpose.DRAIN) > 0
                                        ? " (" + vitals.harm(sheet, ability, Track.Purpose.DRAIN) + " drained)"
                                        : ""));
        Stream<String> conditions = view.conditions().stream()
                .map(condition -> condition.id().equals(ConditionView.HANDICAP)
                        ? condition.numbers()
                        : condition.value() == 0 && !condition.id().startsWith(Condition.PERSISTENT)
                                ? condition.id()
                                : condition.name());
        String troubles = Stream.of(scores, conditions, SheetText.counts(view).stream(), SheetText.rest(view))
                .flatMap(words -> words)
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(", "));
        String hazards = HazardView.of(creature, scene).stream()
                .map(HazardView::toString)
                .collect(Collectors.joining(", "));
        return List.of(
                creature.name(),
                UserText.word(vitals.status()),
                hp,
                troubles + (troubles.isEmpty() || hazards.isEmpty() ? "" : "; ") + hazards);
    }
}
