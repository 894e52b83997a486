package peril.app.views;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import peril.app.homebrew.Trial;
import peril.character.Stat;
import peril.odds.Prospect;

/** A trial of a hazard as a table. */
public final class TrialView {
    private TrialView() {}

    public static String title(Trial trial) {
        return trial.exposure() + ", " + trial.course() + (trial.forecast().isExact() ? "" : " (sampled)");
    }

    /** A heading row, then a row for each character. Points lost are means over those who live. Columns of nothing are left out. */
    public static List<List<String>> table(Trial trial) {
        List<Prospect> prospects = trial.forecast().prospects();
        List<List<String>> rows = new ArrayList<>();
        rows.add(new ArrayList<>(List.of("", "Dead")));
        prospects.forEach(each -> rows.add(new ArrayList<>(List.of(each.name(), Percent.of(each.dead())))));
        DoubleFunction<String> mean = points -> Percent.decimal(points, 1);
        add(rows, "Helpless at once", trial.atOnce().prospects(), Prospect::helpless, Percent::of);
        add(rows, "Left helpless", prospects, Prospect::helpless, Percent::of);
        add(rows, "Drained", prospects, Prospect::drained, Percent::of);
        add(
                rows,
                "Hit points lost",
                prospects,
                each -> each.hp().isEmpty() ? 0 : each.sheet().get(Stat.HP) - each.meanHp(),
                mean);
        add(rows, "Ability points lost", prospects, Trial::meanPointsLost, mean);
        return rows;
    }

    private static void add(
            List<List<String>> rows,
            String heading,
            List<Prospect> prospects,
            ToDoubleFunction<Prospect> figure,
            DoubleFunction<String> say) {
        if (prospects.stream().mapToDouble(figure).anyMatch(value -> value > 1e-9)) {
            rows.get(0).add(heading);
            for (int i = 0; i < prospects.size(); i++) {
                Prospect prospect = prospects.get(i);
                rows.get(i + 1).add(prospect.hp().isEmpty() ? "-" : say.apply(figure.applyAsDouble(prospect)));
            }
        }
    }
}
