package peril.app.views.console;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import peril.creature.Highlight;
import peril.creature.Narration;
import peril.creature.Timer;
import peril.dice.Check;
import peril.dice.Question;
import peril.games.Games;
import peril.play.Event;
import peril.route.Encounters;
import peril.route.Pacing;
import peril.text.English;
import peril.units.Clock;
import peril.world.World;

/** Folds events into one line for each character and day. Call {@link #flush} after the last. */
public final class Digest implements Event.Listener {
    /** One day of one character, or of the party if {@code who} is empty. */
    public record Day(long day, String who, String text) {
        @Override
        public String toString() {
            return "Day " + day + "  " + (who.isEmpty() ? "" : who + "  ") + text;
        }
    }

    private final Consumer<Day> reader;
    private final Map<String, DayTotals> tallies = new LinkedHashMap<>();
    private final Map<String, String> crowdOf;
    private final Map<String, CrowdTally> crowds = new LinkedHashMap<>();
    private long day;

    /** @param crowdOf the crowd of each character who is to have no line of their own */
    Digest(Map<String, String> crowdOf, Consumer<Day> reader) {
        this.reader = reader;
        this.crowdOf = crowdOf;
    }

    /** Each of this world's crowds has one line a day, and its members none. */
    public Digest(World world, Consumer<Day> reader) {
        this(JourneyText.crowds(world), reader);
    }

    @Override
    public void hear(Event event) {
        // Skip changes of speed and empty encounter rolls. Each day has many, and the day's own line sums them up.
        if (event.who().isEmpty()
                && (event.cause().equals(Pacing.CAUSE) || event.cause().equals(Encounters.NONE))) {
            return;
        }
        if (Clock.day(event.at()) != day) {
            flush();
            day = Clock.day(event.at());
        }
        String crowd = crowdOf.get(event.who());
        if (crowd == null) {
            tallies.computeIfAbsent(event.who(), who -> new DayTotals()).add(event);
        } else {
            crowds.computeIfAbsent(crowd, name -> new CrowdTally()).add(event);
        }
    }

    static boolean isAboutOrders(Event event) {
        return event.who().isEmpty() && event.cause().equals("orders");
    }

    public void flush() {
        tallies.forEach((who, tally) -> reader.accept(new Day(day, who, tally.toString())));
        crowds.forEach((name, tally) -> reader.accept(new Day(day, name, tally.toString())));
        tallies.clear();
        crowds.clear();
    }

    private static final class DayTotals {
        private static final int MOST_QUOTED = 4;

        private final Map<String, int[]> saves = new LinkedHashMap<>();
        private final Map<String, Highlight> highlights = new LinkedHashMap<>();
        private final Set<String> reminders = new LinkedHashSet<>();
        private final Set<String> quiet = new LinkedHashSet<>();
        private final Map<String, Long> lost = new LinkedHashMap<>();
        private long regained;
        private int orderLines;
        private Event.@Nullable Health health;

        void add(Event event) {
            for (Narration.Roll roll : event.rolls()) {
                Check check = roll.question().check();
                if (check != null
                        && check.role() != Check.Role.CHANCE
                        && !roll.question().isHelp()) {
                    int[] failedAndMade = saves.computeIfAbsent(heading(roll.question()), cause -> new int[2]);
                    failedAndMade[0] += roll.failed() ? 1 : 0;
                    failedAndMade[1]++;
                }
            }
            // Of a condition's values, the day's highest is kept.
            event.highlights()
                    .forEach(said -> highlights.merge(
                            said.subject(), said, (old, next) -> next.value() > old.value() ? next : old));
            Event.Health now = event.health();
            if (now != null) {
                health = now;
                if (now.change() < 0) {
                    lost.merge(event.cause(), (long) -now.change(), Long::sum);
                }
                regained += Math.max(0, now.change());
            }
            if (event.kind() == Event.Style.REMINDER) {
                reminders.add("Reminder: " + event.text());
            } else if (isAboutOrders(event)) {
                // These lines end in a command, with no full stop. Only a few are quoted, since a crowd has hundreds.
                if (++orderLines <= MOST_QUOTED) {
                    quiet.add(event.text().endsWith(".") ? event.text() : event.text() + ".");
                }
            } else if (quiet.size() < MOST_QUOTED || event.who().isEmpty()) {
                quiet.add(event.text());
            }
        }

        @Override
        public String toString() {
            List<String> clauses = new ArrayList<>();
            saves.forEach((cause, count) -> clauses.add(
                    cause + (count[0] == 0 ? ": passed " + count[1] : ": failed " + count[0]) + " of " + count[1]));
            if (!lost.isEmpty()) {
                clauses.add(losses());
            }
            if (regained > 0) {
                clauses.add("regained " + regained + " hp");
            }
            if (!highlights.isEmpty()) {
                clauses.add(
                        words(highlights.values().stream().map(Highlight::text).collect(Collectors.joining(", "))));
            }
            // A day with nothing to count is told in its own words.
            String story =
                    clauses.isEmpty() ? String.join(" ", quiet) : English.capital(String.join("; ", clauses)) + ".";
            String sheetView = health == null || clauses.isEmpty()
                    ? ""
                    : " Now " + health.hp() + " of " + health.maxHp()
                            + (health.scores().isEmpty() ? "" : ", " + health.scores()) + ".";
            String moreOrders = orderLines > MOST_QUOTED
                    ? " And " + English.counted(orderLines - MOST_QUOTED, "more line") + " about orders."
                    : "";
            return (story + moreOrders + sheetView + " " + String.join(" ", reminders)).strip();
        }

        /** A helper's check has the cause "dying", but is listed as first aid. */
        private static String heading(Question question) {
            boolean firstAid = question.cause().equals(Timer.DYING)
                    && Games.played().stream()
                            .anyMatch(game -> game.firstAid().skill().label().equals(question.purpose()));
            return firstAid ? "first aid" : words(question.cause());
        }

        private String losses() {
            StringJoiner said = new StringJoiner(", ", "lost ", "");
            lost.forEach((cause, points) ->
                    said.add(points + " hp" + (cause.equals(Question.IMPROVISED) ? "" : " to " + words(cause))));
            return said.toString();
        }

        private static String words(String ids) {
            return ids.replace('-', ' ');
        }
    }
}
