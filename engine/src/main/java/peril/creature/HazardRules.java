package peril.creature;

import java.util.List;

/** The house rules that belong to a kind of hazard, and not to one game. A game that has such hazards lists them. */
public final class HazardRules {
    public static final HouseRule ACID_EATS_HARDNESS = HouseRule.onOrOff(
            "acid-eats-hardness",
            true,
            "Acid eats hardness",
            "Acid wears an object's hardness away for good. Off, hardness is taken off each hit, and stays.");
    public static final HouseRule GORGING_CURES = HouseRule.onOrOff(
            "gorging-cures",
            false,
            "Gorging cures",
            "Where triple rations pass a disease's save, that day also counts toward the cure. Off, it only keeps the harm away.");
    public static final HouseRule DOSES_CLEAR = new HouseRule(
            "doses-clear",
            "Doses clear after",
            "How long after the last dose of a dosed poison its count starts again from the first.",
            List.of(),
            "1 hour");
    public static final HouseRule VENOM_EVERY_ROUND = HouseRule.onOrOff(
            "venom-every-round",
            true,
            "Venom hurts every round",
            "A dose deals its damage in each of its rounds. Off, only in the first; its pain lasts as long.");

    private HazardRules() {}
}
