package peril.app.views.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import peril.app.homebrew.Trial;
import peril.app.views.format.Percent;
import peril.creature.stats.Stat;
import peril.odds.result.CreatureOdds;
import peril.text.Message;

/** A trial of a hazard as a table. */
public final class TrialView {
    private TrialView() {}

    public static Message title(Trial trial) {
        return trial.exposure().then(", " + trial.course() + (trial.forecast().isExact() ? "" : " (sampled)"));
    }

    /** A heading row, then a row for each character. Points lost are means over those who live. Columns of nothing are left out. */
    public static List<List<String>> table(Trial trial) {
        List<CreatureOdds> members = trial.forecast().members();
        List<List<String>> rows = new ArrayList<>();
        List<Headline> chances = Headline.columns(members);
        rows.add(new ArrayList<>(List.of("")));
        chances.forEach(headline -> rows.get(0).add(headline.label()));
        for (CreatureOdds odds : members) {
            List<String> row = new ArrayList<>(List.of(odds.name()));
            chances.forEach(headline -> row.add(Percent.of(headline.chance().applyAsDouble(odds))));
            rows.add(row);
        }
        addMean(
                rows,
                "Hit points lost",
                members,
                each -> each.hp().isEmpty() ? 0 : each.sheet().get(Stat.HP) - each.meanHp());
        addMean(rows, "Ability points lost", members, Trial::meanPointsLost);
        return rows;
    }

    private static void addMean(
            List<List<String>> rows,
            String heading,
            List<CreatureOdds> members,
            ToDoubleFunction<CreatureOdds> figure) {
        if (members.stream().mapToDouble(figure).anyMatch(value -> value > 1e-9)) {
            rows.get(0).add(heading);
            for (int i = 0; i < members.size(); i++) {
                CreatureOdds odds = members.get(i);
                rows.get(i + 1).add(odds.hp().isEmpty() ? "-" : Percent.decimal(figure.applyAsDouble(odds), 1));
            }
        }
    }
}
