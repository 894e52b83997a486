package peril.script.verbs.triggers;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import peril.creature.Condition;
import peril.creature.Sheet;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.games.Games;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.Packs;
import peril.pack.kinds.HazardKind;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.world.Trigger;
import peril.world.World;

/** Finds the tests that can never hold, since an order with one would quietly do nothing. */
public final class TriggerCheck {
    private record Reason(String cause, String mend) {}

    private TriggerCheck() {}

    public static void refuseIfNeverTrue(Trigger test, List<Sheet> sheets, World world) {
        Optional<Reason> why = why(test, sheets, world);
        if (why.isPresent()) {
            throw new Refusal(
                    Refusal.quote(test.text()) + " can never hold: " + why.get().cause(),
                    why.get().mend());
        }
    }

    private static Optional<Reason> why(Trigger test, List<Sheet> sheets, World world) {
        String text = test.text();
        Matcher number = Triggers.NUMBER.matcher(text);
        if (number.matches()) {
            return ofNumber(number, test instanceof Trigger.OfStore, sheets);
        }
        if (text.startsWith("has ")) {
            Hazard hazard = world.rulebook().hazards().get(world.rulebook().hazardOrSort(text.substring(4)));
            return hazard != null
                            && hazard.rows().stream()
                                    .noneMatch(
                                            row -> HazardKind.parse(row.kind()).lasts()
                                                    || !row.options().stream()
                                                            .allMatch(option -> option.choices()
                                                                    .isEmpty()))
                    ? since(hazard.id() + " is over at once.", "Test what it leaves, such as hp under 50%.")
                    : Optional.empty();
        }
        Optional<Status> status = Triggers.status(text);
        if (status.equals(Optional.of(Status.DEAD))) {
            return since("orders are not tested for the dead.", "Test dying instead.");
        }
        if (status.isPresent()) {
            return none(sheets, sheet -> sheet.game().statuses().contains(status.get()))
                    ? since(
                            "their game has no such status.",
                            "Choose from: "
                                    + sheets.get(0).game().statuses().stream()
                                            .filter(each -> each != Status.DEAD)
                                            .map(UserText::word)
                                            .collect(Collectors.joining(", "))
                                    + ".")
                    : Optional.empty();
        }
        return test instanceof Trigger.AtTime || isKnown(world.rulebook().condition(text), world)
                ? Optional.empty()
                : since(
                        "no pack has that condition, and nobody has it.",
                        Spelling.nearMiss(
                                        Rulebook.id(text),
                                        world.rulebook().hazards().keySet())
                                .map(hazard -> "For the hazard, write: has " + hazard)
                                .orElse("Check its spelling, or declare it in a pack."));
    }

    /** Whether a pack brings this condition, or someone has it. */
    public static boolean isKnown(Condition condition, World world) {
        String id = condition.id();
        return condition.isDeclared()
                || id.startsWith(Condition.PERSISTENT)
                || world.rulebook().packs().stream()
                        .anyMatch(pack -> Pattern.compile("(?i)\\b" + Pattern.quote(id) + "\\b")
                                        .matcher(pack.text())
                                        .find()
                                && !Packs.isBuiltIn(pack.name()))
                || world.creatures().stream()
                        .anyMatch(creature -> world.scene().conditions(creature).contains(id));
    }

    private static Optional<Reason> ofNumber(Matcher form, boolean store, List<Sheet> sheets) {
        String what = Rulebook.id(form.group(1)).replace("hit-points", Stat.HP.id());
        double limit = Double.parseDouble(form.group(3));
        boolean under = Triggers.isUnder(form);
        if (what.equals(Stat.HP.id())) {
            if (under) {
                return limit <= 0 && none(sheets, sheet -> sheet.game().harm().leastHp() < 0)
                        ? since("their hit points stop at 0.", "Test dying instead.")
                        : Optional.empty();
            }
            return !form.group(4).isEmpty() && limit >= 100
                    ? since("hit points never pass 100%.", "Give less.")
                    : Optional.empty();
        }
        String stat = Ability.named(what).map(ability -> ability.stat().id()).orElse(what);
        boolean ofSheet = !store && Games.played().stream().anyMatch(game -> game.stat(stat) != null);
        if (ofSheet && none(sheets, sheet -> Triggers.statOf(sheet, stat) != null)) {
            return since("none of them has " + what + ".", "Test a number that is on their sheets.");
        }
        if (under) {
            return limit <= 0 && (!ofSheet || Ability.named(what).isPresent())
                    ? since(what + " is never below 0.", "Give more.")
                    : Optional.empty();
        }
        Predicate<Sheet> reaches = sheet -> {
            Track track = sheet.game().conditionTrack(what);
            return track == null || limit < track.most();
        };
        return !store && !ofSheet && none(sheets, reaches)
                ? since(what + " goes no higher than that.", "Give less.")
                : Optional.empty();
    }

    /** Whether there are sheets and none passes. An empty group gives false, since anyone may join it. */
    private static boolean none(List<Sheet> sheets, Predicate<Sheet> test) {
        return !sheets.isEmpty() && sheets.stream().noneMatch(test);
    }

    private static Optional<Reason> since(String cause, String mend) {
        return Optional.of(new Reason(cause, mend));
    }
}
