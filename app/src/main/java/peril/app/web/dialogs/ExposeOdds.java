package peril.app.web.dialogs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import peril.app.views.format.Percent;
import peril.app.views.odds.EstimateView;
import peril.app.views.odds.Headline;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.OddsPreview;
import peril.app.web.http.WebContext;
import peril.app.web.layout.JtegridGenerated;
import peril.group.Group;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Hazard;
import peril.hazard.Mechanism;
import peril.odds.Odds;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Forecast;
import peril.odds.work.Effort;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.text.Refusal;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.Command;
import peril.world.World;

/** The odds of an exposure that is not yet confirmed, as a small table whose first row is its heading. */
record ExposeOdds(String caption, List<List<String>> rows, boolean exact) {
    private static final List<String> STAYS = List.of("1 minute", "1 hour", "8 hours", "3 days");
    /**
     * The stays offered for hazards that fire every round. Nobody stays in smoke for days, and the odds would have
     * to follow each round.
     */
    private static final List<String> SHORT_STAYS = List.of("3 rounds", "1 minute", "10 minutes", "1 hour");

    private static final long MOST_SHORT_STAY = Durations.MINUTE;

    /** What comes before the exposure: the table, and then the earlier steps of a plan, if it is a step of one. */
    private record Before(StartingPoint start, String steps) {
        Query then(String lines, boolean untilClear) {
            return new Query(Script.after(start, "odds", steps + "\n" + lines, WebContext.NO_FILES), untilClear, false);
        }

        /**
         * The odds once everything is over. If some harm can never end, the odds as the lines finish are given
         * instead.
         */
        <T> T onceOver(String lines, Function<Query, T> odds) {
            try {
                return odds.apply(then(lines, true));
            } catch (Refusal endless) {
                return odds.apply(then(lines, false));
            }
        }
    }

    static ExposeOdds of(Hazard hazard, FormData form, String line, StartingPoint startingPoint, Precision asked) {
        // A preview takes up to four samples and must appear quickly, so it is less precise than the Odds page.
        Precision precision = asked == Precision.ROUGH ? Precision.GLANCE : Precision.CELL;
        String earlier = form.get("earlier");
        World world = rehearsed(earlier, startingPoint);
        // Read alone first, so that a refusal is worded as it would be on confirming.
        Command command = Language.read(Words.split(line), world, WebContext.NO_FILES);
        List<String> names = command instanceof Command.Each each ? each.who() : form.all("who");
        if (names.size() > Group.LARGEST_PARTY) {
            return new ExposeOdds("For a crowd's odds, ask on the Odds page.", List.of(List.of()), true);
        }
        List<Mechanism> lasting = names.stream()
                .map(name -> hazard.in(world.creature(name).sheet().game()))
                .distinct()
                .map(row -> mechanism(row, form))
                .filter(Mechanism::isSurroundings)
                .toList();
        boolean endless = !form.has("--for") && (form.has("--daily") || !lasting.isEmpty());
        boolean eachRound = !form.has("--daily")
                && lasting.stream().allMatch(mechanism -> mechanism.tellingStay() <= MOST_SHORT_STAY);
        List<String> skipped = form.all("who").stream()
                .filter(name -> !names.contains(name)
                        && world.find(name).map(Creature::name).equals(Optional.of(name)))
                .toList();
        Set<String> aside = new TreeSet<>();
        Before before = new Before(
                earlier.isEmpty() ? startingPoint.with(alone(hazard, names, world, aside)) : startingPoint, earlier);
        String remark = (earlier.isEmpty() ? "" : ", with the plan's earlier steps")
                + (aside.isEmpty()
                        ? "."
                        : ", leaving aside " + String.join(", ", aside).replace('-', ' ') + ".")
                + (skipped.isEmpty() ? "" : " Skipped, for want of a stat: " + String.join(", ", skipped) + ".");
        return endless
                ? byStay(line, eachRound ? SHORT_STAYS : STAYS, names, before, remark, precision)
                : untilClear(line, names, before, remark, precision);
    }

    private static World rehearsed(String lines, StartingPoint start) {
        World world = start.world();
        for (Script.Statement step :
                Script.after(start, "plan", lines, WebContext.NO_FILES).statements()) {
            world = step.command().rehearse(world);
        }
        return world;
    }

    /**
     * Isolates this hazard. Other endless surroundings would swamp its odds, so they are removed and listed in
     * {@code aside}.
     */
    private static World alone(Hazard hazard, List<String> names, World world, Set<String> aside) {
        Predicate<Entry> other =
                entry -> isEndless(entry) && !entry.course().cause().equals(hazard.id());
        List<Creature> creatures = new ArrayList<>();
        for (Creature creature : world.creatures()) {
            if (names.contains(creature.name())) {
                creature.agenda().entries().stream()
                        .filter(other)
                        .forEach(entry -> aside.add(entry.course().cause()));
                creatures.add(creature.with(creature.agenda().without(other)));
            } else {
                creatures.add(creature.with(Agenda.EMPTY));
            }
        }
        return world.withCreatures(creatures);
    }

    private static Mechanism mechanism(Hazard row, FormData form) {
        Map<String, String> options = new HashMap<>();
        row.options().stream()
                .filter(option -> form.has("--" + option.name()))
                .forEach(option -> options.put(option.name(), form.get("--" + option.name())));
        return row.with(options).mechanism();
    }

    private static boolean isEndless(Entry entry) {
        Course.Running running = entry.running();
        return entry.until() == Clock.NEVER
                && (entry.course() instanceof Course.Daily
                        || (running != null && running.mechanism().isSurroundings()));
    }

    private static ExposeOdds untilClear(
            String line, List<String> names, Before before, String remark, Precision precision) {
        Forecast forecast = before.onceOver(line, query -> Odds.of(query, precision, Odds.UNWATCHED));
        List<CreatureOdds> members = names.stream().map(forecast::of).toList();
        Map<String, Function<CreatureOdds, String>> columns = new LinkedHashMap<>();
        columns.put("Who", CreatureOdds::name);
        Function<CreatureOdds, String> without = deadWithout(before, forecast.isExact(), precision);
        for (Headline headline : Headline.columns(members)) {
            columns.put(headline.label(), odds -> Percent.of(headline.chance().applyAsDouble(odds)));
            // This puts it right after the first column, which is death.
            columns.putIfAbsent("Dead without it", without);
        }
        columns.put("Mean hit points", odds -> Long.toString(Math.round(odds.meanHp())));
        List<List<String>> rows = new ArrayList<>(List.of(List.copyOf(columns.keySet())));
        members.forEach(odds ->
                rows.add(columns.values().stream().map(cell -> cell.apply(odds)).toList()));
        String help = forecast.unaided().stream().anyMatch(names::contains) ? " Nobody gives first aid." : "";
        return of(List.of(forecast), " once this and their other troubles have run their course" + remark + help, rows);
    }

    /**
     * The chance of death without the exposure. One figure is quicker to solve than a full report, but a sample
     * plays everyone anyway, so it is taken once for all.
     */
    private static Function<CreatureOdds, String> deadWithout(Before before, boolean solved, Precision precision) {
        if (solved) {
            return odds -> {
                Outcome dead = new Outcome("dead", odds.name());
                return EstimateView.brief(
                        dead, before.onceOver("", query -> Odds.estimate(query, dead, precision, Effort.full())));
            };
        }
        Forecast all = before.onceOver("", query -> Odds.of(query, precision, Odds.UNWATCHED));
        return odds ->
                (all.isExact() ? "" : "~") + Percent.of(all.of(odds.name()).dead());
    }

    private static ExposeOdds byStay(
            String line, List<String> stays, List<String> names, Before before, String remark, Precision precision) {
        List<Forecast> forecasts = stays.stream()
                .map(stay -> Odds.of(before.then(line + "\nadvance " + stay, false), precision, Odds.UNWATCHED))
                .toList();
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of("Who"), stays.stream()).toList());
        for (String name : names) {
            Stream<String> out =
                    forecasts.stream().map(forecast -> forecast.of(name)).map(odds -> Percent.of(odds.out()));
            rows.add(Stream.concat(Stream.of(name), out).toList());
        }
        return of(forecasts, " of being dead, down or helpless after so long" + remark, rows);
    }

    private static ExposeOdds of(List<Forecast> forecasts, String about, List<List<String>> rows) {
        double margin = forecasts.stream()
                .mapToDouble(forecast -> forecast.interval(0.5).high() - 0.5)
                .max()
                .orElseThrow();
        boolean exact = forecasts.stream().allMatch(Forecast::isExact);
        String method = exact
                ? "Exact odds"
                : "Sampled odds, 95% sure to within " + Percent.decimal(100 * margin, 1) + " points,";
        return new ExposeOdds(method + about, rows, exact);
    }

    OddsPreview preview() {
        return new OddsPreview(Html.render(JtegridGenerated::render, caption, rows), exact);
    }
}
