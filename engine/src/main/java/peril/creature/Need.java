package peril.creature;

import java.util.Optional;
import java.util.function.Predicate;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.text.English;
import peril.text.Fault;
import peril.text.Mend;

/** Something that a sheet must have for a hazard or a command to reach it. */
@FunctionalInterface
public interface Need {
    /** Returns the reason why {@code what} cannot affect this creature, or empty if the need is met. */
    Optional<Fault> lack(Sheet sheet, String what);

    static Need stat(Stat stat) {
        return roll(new Target(stat.id(), ""), stat.label());
    }

    static Need roll(Target target) {
        return roll(target, target.shared().map(Stat::label).orElse(target.roll()));
    }

    private static Need roll(Target target, String label) {
        return (sheet, what) -> {
            Stat stat = sheet.game().stat(target.roll());
            if (stat != null && sheet.has(stat)) {
                return Optional.empty();
            }
            String name = sheet.name().contains(" ") ? '"' + sheet.name() + '"' : sheet.name();
            return Optional.of(Fault.of(
                            sheet.name() + " has no " + label + ", which " + what + " needs.",
                            stat == null
                                    ? Mend.advice(leaveOut(sheet))
                                    : Mend.syntax(
                                            "Give one with: set " + name + " --" + stat.id() + " N",
                                            "Give one on their sheet."))
                    .about(stat == null ? "" : "--" + stat.id()));
        };
    }

    /** An ability that can be damaged. */
    static Need harm(Ability ability) {
        Need damage = rule(ability.label() + " damage", game -> game.track(ability, Track.Purpose.DAMAGE) != null);
        return (sheet, what) ->
                (sheet.game().stat(ability.stat().id()) == null ? stat(ability.stat()) : damage).lack(sheet, what);
    }

    /** A rule that only some games have. */
    static Need rule(String name, Predicate<GameSystem> has) {
        return (sheet, what) -> has.test(sheet.game())
                ? Optional.empty()
                : Optional.of(Fault.of(
                        sheet.name() + "'s game, " + sheet.game().title() + ", has no rule for " + name + ", which "
                                + what + " needs.",
                        "Name only characters of another game."));
    }

    private static String leaveOut(Sheet sheet) {
        return English.capital(sheet.game().title()) + " characters have none; leave them out.";
    }
}
