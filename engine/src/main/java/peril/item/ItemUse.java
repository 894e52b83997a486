package peril.item;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.Target;
import peril.creature.stats.Stat;
import peril.effect.Part;
import peril.hazard.Exposure;
import peril.hazard.Hazard;
import peril.hazard.Item;
import peril.hazard.Rulebook;
import peril.hazard.Save;
import peril.journey.EndPart;
import peril.journey.ExposePart;
import peril.journey.TimedBonusPart;

/** Finds those for whom an item could never do anything. It reads only the sheet and the packs, so it gives away no secret. */
public final class ItemUse {
    private ItemUse() {}

    /** Why the owner of such a sheet has no use for the item; empty if they may have one. */
    public static String whyUseless(Item item, Sheet sheet, Rulebook rulebook) {
        Item.Rules rules = item.rules().get();
        String why = "";
        for (Part part : rules.all().parts()) {
            why = whyUseless(part, sheet, rulebook);
            if (why.isEmpty()) {
                return "";
            }
        }
        return why;
    }

    private static String whyUseless(Part part, Sheet sheet, Rulebook rulebook) {
        if (part instanceof EndPart end) {
            return whyNever(end.what(), exposure -> exposure.is(end.what()), sheet, rulebook);
        }
        if (part instanceof ExposePart expose) {
            String id = expose.hazard().id();
            return whyNever(id, exposure -> exposure.id().equals(id), sheet, rulebook);
        }
        if (!(part instanceof TimedBonusPart timed)) {
            return "";
        }
        if (timed.bonus().isResistance()) {
            return "";
        }
        Target target = timed.bonus().target();
        if (target.isOneRoll() && !Need.roll(target).lack(sheet, "").isEmpty()) {
            return "their sheet has no " + target.shared().map(Stat::label).orElse(target.roll());
        }
        return target.against().isEmpty()
                ? ""
                : whyNever(target.against(), exposure -> isAgainst(exposure, target.against()), sheet, rulebook);
    }

    private static boolean isAgainst(Exposure exposure, String harm) {
        Save save = exposure.mechanism().save();
        return save != null && Target.harms(save.target().against()).contains(harm);
    }

    /** A reason if some hazards match and none of them can affect this character; otherwise empty. */
    private static String whyNever(String word, Predicate<Exposure> meant, Sheet sheet, Rulebook rulebook) {
        // Reading a row takes time, so the likely ones come first.
        List<Hazard> rows = rulebook.hazards().values().stream()
                .map(hazard -> hazard.in(sheet.game()))
                .sorted(Comparator.comparing(row ->
                        !row.id().contains(word) && !row.card().category().equals(word)))
                .toList();
        boolean any = false;
        for (Hazard row : rows) {
            Exposure exposure = row.with(row.card().firstExample());
            if (meant.test(exposure)) {
                if (exposure.obstacle(sheet).isEmpty()) {
                    return "";
                }
                any = true;
            }
        }
        return any
                ? word.replace('-', ' ') + " cannot befall this " + sheet.game().title() + " character"
                : "";
    }
}
