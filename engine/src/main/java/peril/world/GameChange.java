package peril.world;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.text.Fault;
import peril.text.Refusal;
import peril.text.UserText;

/** Moves a character to a game whose sheets are like their own, with all that they have. */
public final class GameChange {
    private GameChange() {}

    /** Whether both have ability scores that can be harmed, and the same way down to death. */
    public static boolean haveLikeSheets(GameSystem one, GameSystem other) {
        return one.hasAbilityHarm() && other.hasAbilityHarm() && one.statuses().equals(other.statuses());
    }

    /** Why they cannot move now without losing something; empty if they can. */
    public static Optional<Fault> obstacle(Creature creature, GameSystem game, Rulebook rulebook) {
        Sheet sheet = creature.sheet();
        Vitals vitals = creature.vitals();
        if (!haveLikeSheets(sheet.game(), game)) {
            return Optional.of(Fault.of(
                    "A " + sheet.game().title() + " sheet cannot become a " + game.title() + " one.",
                    "Remove " + sheet.name() + ", and add them again."));
        }
        if (vitals.status() != Status.UP) {
            return Optional.of(Fault.of(
                    sheet.name() + " is " + UserText.word(vitals.status()) + ", which the two games play differently.",
                    "Try again when they are up."));
        }
        for (Entry entry : creature.agenda().entries()) {
            Hazard hazard = rulebook.hazards().get(entry.course().cause());
            if (hazard != null && !hazard.in(game).equals(hazard.in(sheet.game()))) {
                return Optional.of(Fault.of(
                        sheet.name() + " is exposed to " + hazard.id() + ", which the two games play differently.",
                        "Try again when that has ended."));
            }
        }
        for (Track track : sheet.game().tracks()) {
            if (vitals.get(track) > 0
                    && track.kind() != Track.Purpose.INTERNAL
                    && twin(track, game).isEmpty()) {
                return Optional.of(Fault.of(
                        game.title() + " has no place for " + sheet.name() + "'s " + track.label() + ".",
                        "Try again when that is gone."));
            }
        }
        try {
            game.harm().check(moved(sheet, game).defenses());
            return Optional.empty();
        } catch (Refusal notInThatGame) {
            return Optional.of(notInThatGame.first());
        }
    }

    /** The command for those who have no {@link #obstacle}. */
    public static Command of(List<String> names, GameSystem game, Rulebook rulebook) {
        return new Command.Change(
                (world, announcer) -> world.withCreatures(world.creatures().stream()
                        .map(creature -> {
                            if (!names.contains(creature.name())) {
                                return creature;
                            }
                            announcer.announce(
                                    creature.sheet(), "", voice -> "Is a " + game.title() + " character from now on.");
                            return moved(creature, game);
                        })
                        .toList()),
                step -> {
                    if (names.contains(step.body().sheet().name())) {
                        RulebookChange.creature(step, rulebook);
                    }
                });
    }

    private static Creature moved(Creature creature, GameSystem game) {
        Sheet sheet = moved(creature.sheet(), game);
        Vitals before = creature.vitals();
        Vitals vitals = Vitals.WHOLE.withWounds(before.wounds()).withTemporaryHp(before.temporaryHp());
        for (Track track : creature.sheet().game().tracks()) {
            Optional<Track> twin = twin(track, game);
            vitals = twin.isPresent() ? vitals.with(twin.get(), before.get(track)) : vitals;
        }
        return new Creature(
                sheet,
                // Harm to Con may cost more hit points there.
                vitals.hp(sheet) > 0 ? vitals : vitals.withHp(sheet, 1),
                // The new game's timers start as its next step ends.
                creature.agenda().without(entry -> entry.course() instanceof Course.Timed),
                creature.recovered(),
                creature.rulings());
    }

    private static Optional<Track> twin(Track track, GameSystem game) {
        return game.tracks().stream()
                .filter(other -> other.id().equals(track.id()))
                .findFirst();
    }

    private static Sheet moved(Sheet old, GameSystem game) {
        Map<Stat, Integer> stats = new HashMap<>();
        old.stats().toMap().forEach((stat, value) -> {
            Stat there =
                    stat.equals(old.game().firstAid().skill()) ? game.firstAid().skill() : game.givenStat(stat.id());
            if (there != null) {
                stats.put(there, value);
            }
        });
        return Sheet.of(old.name(), game, stats)
                .withId(old.id())
                .withGroup(old.group())
                .withGear(old.gear())
                .withBonuses(old.bonuses())
                .withDefenses(old.defenses())
                .withRoutine(old.routine())
                .raisedBy(old.raised().points());
    }
}
