package peril.app.web.dialogs;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.app.views.RestView;
import peril.app.web.forms.Input;
import peril.app.web.forms.People;
import peril.app.web.forms.RestLines;
import peril.app.web.layout.ShownGroup;
import peril.creature.GameSystem;
import peril.creature.Rest;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Resting;
import peril.hazard.Rests;
import peril.script.verbs.care.RestVerb;
import peril.units.Clock;
import peril.units.Durations;

/**
 * Who rests, and how. Unless some were picked, it is the whole group.
 *
 * @param phones whether players keep their own hit points, and so choose their own Hit Dice
 */
record RestForm(ShownGroup group, List<String> picked, boolean phones) {
    People people() {
        return People.of(group, picked.isEmpty() && group.isCrowd() ? List.of(group.everyone()) : picked, true);
    }

    /** The rests of the group's games, shortest first. Where two games name one differently, the first name serves. */
    List<Rest> rests() {
        List<GameSystem> games = group.members().isEmpty()
                ? group.world().games()
                : group.members().stream()
                        .map(each -> each.sheet().game())
                        .distinct()
                        .toList();
        return Stream.of(Rest.Kind.SHORT, Rest.Kind.LONG)
                .flatMap(kind -> games.stream()
                        .flatMap(game -> game.rests().find(kind).stream())
                        .limit(1))
                .toList();
    }

    /** "1 hour, until 09:00". */
    String takes(Rest rest) {
        return Durations.say(rest.seconds()) + ", until "
                + Clock.time(group.world().now() + rest.seconds());
    }

    Input length(Rest rest) {
        return Input.text(RestVerb.FOR.typed(), "Or for", List.of()).otherwise(Durations.say(rest.seconds()));
    }

    /** For each of the hurt who has Hit Dice left, how many to spend. */
    List<Input> dice() {
        return group
                .offered(group.living().stream()
                        .filter(each -> each.vitals().wounds() > 0 && view(each).diceLeft() > 0)
                        .filter(each -> picked.isEmpty() || picked.contains(each.name()))
                        .toList())
                .stream()
                .map(this::dice)
                .toList();
    }

    RestView view(Creature creature) {
        return RestView.of(creature, group.world().now());
    }

    private Input dice(Creature creature) {
        RestView view = view(creature);
        List<String> choices = IntStream.rangeClosed(-1, view.diceLeft())
                .mapToObj(count -> count < 0 ? "" : Integer.toString(count))
                .toList();
        return Input.select(RestLines.diceField(creature), creature.name() + " spends", choices)
                .otherwise("as needed")
                .with(phones ? "0" : "")
                .titled(phones ? Map.of("0", "on their phone") : Map.of())
                .hinting(creature.hp() + " of " + creature.maxHp() + " hp; " + view.dice() + " left.");
    }

    /** Those who are in a called rest. */
    List<Creature> resting() {
        return group.living().stream()
                .filter(each -> Rests.called(each.agenda()) != null)
                .toList();
    }

    /** When the last of their called rests ends, or of the nights that were put back; now if there is none. */
    long end() {
        return group.living().stream()
                .flatMap(each -> each.agenda().entries().stream())
                .filter(entry -> entry.course() instanceof Resting resting && resting.isListed())
                .mapToLong(Entry::due)
                .max()
                .orElse(group.world().now());
    }

    boolean isUnderWay() {
        return end() > group.world().now();
    }

    String finish() {
        return "advance " + Durations.say(end() - group.world().now());
    }

    boolean isFighting() {
        return group.world().journey().turns() != null;
    }
}
