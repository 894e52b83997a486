package peril.app.web.layout;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import peril.app.views.ConditionView;
import peril.app.views.SheetView;
import peril.app.web.http.Html;
import peril.creature.Condition;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.text.UserText;

/** What both the GM's pages and a player's say of a sheet. None of it is secret. */
public final class SheetWords {
    private static final Map<String, String> ABBREVIATIONS =
            Map.of("Fortitude", "Fort", "Reflex", "Ref", "Survival", "Surv", "Medicine", "Med", "Endurance", "End");

    private SheetWords() {}

    static String abbreviation(SheetView.Figure figure) {
        return ABBREVIATIONS.getOrDefault(figure.label(), figure.label());
    }

    /** Where each ability has a save, the saves come first, so that each stands under its score. */
    static List<SheetView.Figure> totals(SheetView sheet) {
        boolean saveForEach = sheet.game().stats().stream()
                        .filter(stat -> stat.kind() == Stat.Category.SAVE)
                        .count()
                == sheet.game().abilities().size();
        return sheet.totals().stream()
                .sorted(Comparator.comparing(figure -> saveForEach && !figure.isAdded()))
                .toList();
    }

    /** What the whole table should notice; may be empty. */
    public static String alarm(SheetView sheetView) {
        if (sheetView.status() != Status.UP) {
            return sheetView.isObject() ? "Destroyed" : Html.label(UserText.word(sheetView.status()));
        }
        return sheetView.conditions().stream()
                .filter(ConditionView::alarming)
                .min(Comparator.comparing(condition -> condition.id().equals(Condition.HELPLESS)))
                .map(condition -> Html.label(condition.id()))
                .orElse("");
    }
}
