package peril.app.views;

import java.util.ArrayList;
import java.util.List;
import peril.app.homebrew.Trial;
import peril.character.Stat;
import peril.odds.Prospect;

/** A trial of a hazard as a table. */
public final class TrialView {
    private TrialView() {}

    public static String title(Trial trial) {
        return trial.exposure() + ", " + trial.course() + (trial.forecast().isExact() ? "" : " (sampled)");
    }

    /** A heading row, then a row for each character. The last two columns are means over those who live. */
    public static List<List<String>> table(Trial trial) {
        List<List<String>> rows = new ArrayList<>(
                List.of(List.of("", "Dead", "Helpless", "Drained", "Hit points lost", "Ability points lost")));
        for (Prospect prospect : trial.forecast().prospects()) {
            boolean lives = !prospect.hp().isEmpty();
            rows.add(List.of(
                    prospect.name(),
                    Percent.of(prospect.dead()),
                    Percent.of(prospect.helpless()),
                    Percent.of(prospect.drained()),
                    lives ? Percent.decimal(prospect.sheet().get(Stat.HP) - prospect.meanHp(), 1) : "-",
                    lives ? Percent.decimal(Trial.meanPointsLost(prospect), 1) : "-"));
        }
        return rows;
    }
}
