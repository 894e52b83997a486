package peril.app.campaign;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.app.campaign.history.LogChunk;
import peril.creature.Sheet;
import peril.creature.stats.Ability;
import peril.hazard.Creature;
import peril.hazard.Scene;
import peril.play.Event;
import peril.text.UserText;
import peril.units.Clock;
import peril.world.World;

/** What playing again has changed: lines of the log, and where it leaves each character. */
final class Differences {
    private static final int MOST_SHOWN = 16;

    /** How many more times a line appears in the log than it did before. */
    private record Surplus(String line, long at, String who, int times) {}

    private final Map<String, Surplus> surplus = new LinkedHashMap<>();

    void was(List<LogChunk.Line> lines) {
        count(lines, -1);
    }

    void is(List<LogChunk.Line> lines) {
        count(lines, 1);
    }

    private void count(List<LogChunk.Line> lines, int by) {
        for (LogChunk.Line line : lines) {
            Event event = line.event();
            // Keep only the text. Whole events, with their rolls, would fill the heap in a long correction.
            surplus.compute(event.toString(), (text, had) -> {
                int times = by + (had == null ? 0 : had.times());
                return times == 0 ? null : new Surplus(text, event.at(), event.who(), times);
            });
        }
    }

    List<String> tell(World before, World after) {
        List<String> told = new ArrayList<>(lines());
        int inLog = told.size();
        if (before.now() != after.now()) {
            told.add("The clock: " + Clock.say(before.now()) + " becomes " + Clock.say(after.now()) + ".");
        }
        Map<String, String> was = summaries(before);
        summaries(after).forEach((name, now) -> {
            String then = was.remove(name);
            if (!now.equals(then)) {
                told.add(name + ": " + now + (then == null ? " (new)." : " (was " + then + ")."));
            }
        });
        was.keySet().forEach(name -> told.add(name + " is no longer in the game."));
        if (told.size() == inLog) {
            told.add("Everyone's hit points, conditions and hazards are as they were.");
        }
        return told;
    }

    /** In order of time, with each old line just above the one that takes its place. */
    private List<String> lines() {
        Stream<String> shown = surplus.values().stream()
                .sorted(Comparator.comparingLong(Surplus::at)
                        .thenComparing(Surplus::who)
                        .thenComparing(line -> line.times() > 0))
                .limit(MOST_SHOWN)
                .map(line -> (line.times() < 0 ? "  Was: " : "  Now: ") + line.line());
        int more = surplus.size() - MOST_SHOWN;
        return Stream.concat(shown, more > 0 ? Stream.of("  And " + more + " more; see log.") : Stream.empty())
                .toList();
    }

    private static Map<String, String> summaries(World world) {
        Map<String, String> summaries = new LinkedHashMap<>();
        Scene scene = world.scene();
        for (Creature creature : world.creatures()) {
            Sheet sheet = creature.sheet();
            List<String> parts = new ArrayList<>(List.of(
                    UserText.word(creature.vitals().status()), creature.hp() + " of " + creature.maxHp() + " hp"));
            for (Ability ability : sheet.abilities()) {
                int score = creature.vitals().score(sheet, ability);
                if (score < sheet.get(ability.stat())) {
                    parts.add(ability.label() + " " + score);
                }
            }
            parts.addAll(scene.conditions(creature));
            parts.addAll(creature.agenda().hazards());
            summaries.put(creature.name(), String.join(", ", parts));
        }
        return summaries;
    }
}
