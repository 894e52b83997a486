package peril.save;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import peril.creature.Defenses;
import peril.creature.GameSystem;
import peril.creature.Gear;
import peril.creature.Moment;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.stats.Stat;
import peril.creature.stats.Stats;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.games.Games;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Progress;
import peril.hazard.RestTaken;
import peril.hazard.Resting;
import peril.hazard.Rulebook;
import peril.hazard.TimedBonus;
import peril.hazard.TurnPoint;
import peril.journey.RaisedScore;
import peril.text.English;
import peril.text.Refusal;
import peril.units.Clock;

/** The stored form of a character or object. Users' saved files depend on these keys. */
final class CreatureFormat {
    private CreatureFormat() {}

    static JsonObject write(Creature creature) {
        Sheet sheet = creature.sheet();
        Vitals vitals = creature.vitals();
        JsonObject stats = new JsonObject();
        sheet.stats().toMap().forEach((stat, value) -> stats.keep(stat.id(), value));
        JsonObject tracks = new JsonObject();
        sheet.game().tracks().forEach(track -> tracks.put(track.id(), vitals.get(track)));
        Routine.Care care = sheet.routine().care();
        Routine.Appetite appetite = sheet.routine().appetite();
        String aid = sheet.routine().aid();
        return new JsonObject()
                .put("id", sheet.id())
                .put("name", sheet.name())
                .put("group", writeGroup(sheet.group()))
                .put("kind", sheet.game().id())
                .put("resist", Defenses.typed(sheet.defenses().resist()))
                .put("weak", Defenses.typed(sheet.defenses().weak()))
                .put("immune", List.copyOf(sheet.defenses().immune()))
                .put("stats", stats)
                .putAll("gear", sheet.gear(), Gear::id)
                .putAll("bonuses", sheet.bonuses(), BonusFormat::write)
                .put("rest", sheet.routine().rest())
                .put("rations", sheet.routine().rations())
                .put("halfWater", sheet.routine().water() == Routine.Rations.HALF)
                .put(
                        "care",
                        care == null
                                ? null
                                : new JsonObject()
                                        .keep("skill", care.skill())
                                        .put("ranks", care.ranks())
                                        .put("healer", care.healer())
                                        .put("shift", care.shift()))
                .put("eats", appetite.eats() == 1 ? "" : English.decimal(appetite.eats()))
                .put("drinks", appetite.drinks() == 1 ? "" : English.decimal(appetite.drinks()))
                .put("aided", aid != null)
                .put("helper", aid)
                .put("recovered", creature.recovered().stream().sorted().toList())
                .put("rulings", creature.rulings().stream().sorted().toList())
                .put("status", vitals.status())
                .put("wounds", vitals.wounds())
                .put("temporary", vitals.temporaryHp())
                .put("tracks", tracks)
                .putAll("agenda", creature.agenda().entries(), CreatureFormat::writeEntry);
    }

    static Creature read(JsonObject tree, Rulebook rulebook) {
        GameSystem game = Games.stored(tree.text("kind"));
        Map<Stat, Integer> stats = new HashMap<>();
        JsonObject given = tree.tree("stats");
        for (String stat : given.keys()) {
            stats.put(
                    find(
                            "stat",
                            stat,
                            Games.all().stream()
                                    .flatMap(any -> Stream.concat(game.stats().stream(), any.stats().stream())),
                            Stat::id),
                    given.whole(stat));
        }
        JsonObject care = tree.tree("care");
        Sheet sheet = Sheet.of(tree.text("name"), game, new Stats(stats))
                .withId(tree.required("id"))
                .withGroup(readGroup(tree))
                .withGear(tree.list("gear", String.class).stream()
                        .map(rulebook::gear)
                        .toList())
                .withBonuses(tree.all("bonuses", BonusFormat::read))
                .withDefenses(
                        new Defenses(amounts(tree.text("resist")), amounts(tree.text("weak")), tree.words("immune")))
                .withRoutine(new Routine(
                        tree.choice("rest", Routine.Rest.values()),
                        tree.choice("rations", Routine.Rations.values()),
                        tree.flag("halfWater") ? Routine.Rations.HALF : Routine.Rations.NORMAL,
                        new Routine.Appetite(
                                tree.has("eats") ? tree.decimal("eats") : 1,
                                tree.has("drinks") ? tree.decimal("drinks") : 1),
                        tree.has("care")
                                ? new Routine.Care(
                                        care.whole("skill"),
                                        care.whole("ranks"),
                                        care.text("healer"),
                                        care.whole("shift"))
                                : null,
                        tree.flag("aided") ? tree.text("helper") : null));
        Vitals vitals = Vitals.WHOLE
                .with(tree.choice("status", Status.values()))
                .withWounds(tree.number("wounds"))
                .withTemporaryHp(tree.whole("temporary"));
        for (String track : tree.tree("tracks").keys()) {
            vitals = vitals.with(
                    find("track", track, game.tracks().stream(), Track::id),
                    tree.tree("tracks").whole(track));
        }
        Agenda agenda = Agenda.of(tree.all(
                "agenda",
                entry -> new Entry(
                        readCourse(entry, rulebook, game),
                        instant(entry, "due"),
                        instant(entry, "until"),
                        entry.has("endsAt")
                                ? new TurnPoint(entry.whole("seat"), entry.choice("endsAt", Moment.values()))
                                : null)));
        return new Creature(
                sheet.raisedBy(RaisedScore.on(agenda)), vitals, agenda, tree.words("recovered"), tree.words("rulings"));
    }

    /** The default group is stored as empty text, and so is left out. */
    static String writeGroup(String group) {
        return group.equals(Sheet.PARTY) ? "" : group;
    }

    static String readGroup(JsonObject tree) {
        return tree.has("group") ? tree.text("group") : Sheet.PARTY;
    }

    /**
     * Looks up an id that a file names. An unknown id means that the file is damaged, so it is refused and not
     * skipped.
     */
    private static <T> T find(String what, String id, Stream<T> known, Function<T, String> ids) {
        return known.filter(each -> ids.apply(each).equals(id))
                .findFirst()
                .orElseThrow(() -> new Refusal("Unknown " + what + " " + Refusal.quote(id) + "."));
    }

    private static Map<String, Integer> amounts(String typed) {
        return typed.isEmpty() ? Map.of() : Defenses.amounts(typed);
    }

    private static long instant(JsonObject entry, String key) {
        return entry.has(key) ? entry.number(key) : Clock.NEVER;
    }

    private static JsonObject writeEntry(Entry entry) {
        JsonObject tree = writeCourse(entry.course());
        TurnPoint point = entry.point();
        if (point != null) {
            tree.put("seat", point.seat()).put("endsAt", point.moment());
        }
        if (entry.due() != Clock.NEVER) {
            tree.keep("due", entry.due());
        }
        return entry.until() == Clock.NEVER ? tree : tree.keep("until", entry.until());
    }

    private static JsonObject writeCourse(Course course) {
        if (course instanceof Course.Running running) {
            Progress progress = running.progress();
            return writeExposure(running.exposure())
                    .put("stage", progress.stage())
                    .put("streak", progress.streak())
                    .put("count", progress.count())
                    .put("left", progress.left())
                    .put("aided", progress.aided())
                    .put("given", progress.given())
                    .put("named", running.named())
                    .put("lifted", running.lifted().stream().sorted().toList());
        }
        if (course instanceof Course.Daily daily) {
            return writeExposure(daily.exposure())
                    .keep("daily", daily.from())
                    .put("length", daily.length())
                    .put("percent", daily.percent());
        }
        if (course instanceof Resting || course instanceof RestTaken) {
            return RestFormat.write(course);
        }
        if (course instanceof TimedBonus timed) {
            return new JsonObject()
                    .put("bonus", BonusFormat.write(timed.bonus()))
                    .put("giver", timed.giver())
                    .put("dormant", timed.dormant());
        }
        if (course instanceof Course.Timed timed) {
            return new JsonObject().put("recovery", timed.timer().id());
        }
        return course instanceof Course.TimedCondition held
                ? new JsonObject().put("condition", held.condition().toString())
                : JourneyCourseFormat.write(course, CreatureFormat::writeCourse).orElseThrow();
    }

    private static Course readCourse(JsonObject tree, Rulebook rulebook, GameSystem game) {
        if (tree.has("daily")) {
            return new Course.Daily(
                    readExposure(tree, rulebook, game),
                    tree.number("daily"),
                    tree.number("length"),
                    tree.whole("percent"));
        }
        if (tree.has("hazard")) {
            return new Course.Running(
                    readExposure(tree, rulebook, game),
                    new Progress(
                            tree.whole("stage"),
                            tree.whole("streak"),
                            tree.whole("count"),
                            tree.number("left"),
                            tree.flag("aided"),
                            tree.whole("given")),
                    tree.flag("named"),
                    Set.copyOf(tree.list("lifted", String.class)));
        }
        if (RestFormat.holds(tree)) {
            return RestFormat.read(tree, game);
        }
        if (tree.has("bonus")) {
            return new TimedBonus(BonusFormat.read(tree.tree("bonus")), tree.text("giver"), tree.flag("dormant"));
        }
        if (tree.has("condition")) {
            return new Course.TimedCondition(rulebook.held(tree.text("condition"), game));
        }
        return JourneyCourseFormat.read(tree, rulebook, game, inner -> readCourse(inner, rulebook, game))
                .orElseGet(() ->
                        new Course.Timed(find("timer", tree.text("recovery"), game.timers().stream(), Timer::id)));
    }

    private static JsonObject writeExposure(Exposure exposure) {
        return new JsonObject().put("hazard", exposure.id()).put("options", JsonObject.of(exposure.options()));
    }

    private static Exposure readExposure(JsonObject tree, Rulebook rulebook, GameSystem game) {
        return rulebook.hazard(tree.text("hazard"))
                .in(game)
                .with(tree.tree("options").texts());
    }
}
