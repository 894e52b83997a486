package peril.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.creature.GameSystem;
import peril.dice.Dice;
import peril.effect.Effect;
import peril.games.Games;
import peril.hazard.Climate;
import peril.hazard.EncounterTable;
import peril.hazard.Rulebook;
import peril.pack.kinds.HazardFields;
import peril.pack.yaml.BookNotation;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Row;
import peril.route.Leg;
import peril.terrain.Ground;
import peril.terrain.Pace;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Durations;
import peril.units.Hours;
import peril.units.Miles;

/** Reads a pack's terrains and encounter tables. */
final class TravelRows {
    private static final int LONGEST_TEXT = 1000;
    private static final Pattern ODDS = Pattern.compile("(\\d{1,4})(?:[ -]in[ -]|/)(\\d{1,4})|(\\d{1,3}) ?%");
    private static final Hours DAY = new Hours(Clock.DAWN, Climate.DUSK - Clock.DAWN);
    private static final Hours NIGHT = new Hours(Climate.DUSK, Durations.DAY - DAY.length());

    record Odds(int chance, int sides) {}

    private TravelRows() {}

    static Ground ground(Row row) {
        int figure = row.read("speed", Miles::figure);
        int road = row.read("road", Miles::figure, () -> 0);
        int vehicle = row.read("vehicle", Miles::figure, () -> figure);
        return new Ground(
                row.text("text"),
                figure,
                road,
                vehicle,
                row.read("vehicle-road", Miles::figure, () -> road == 0 ? vehicle : road),
                row.read("fastest", text -> UserText.choice(text, "pace", Pace.values())),
                row.number("lost-dc", Leg.DC.least(), Leg.DC.most()),
                row.number("forage-dc", Leg.DC.least(), Leg.DC.most()));
    }

    /** Its entries are read when they are first wanted, by which time the rulebook is whole. */
    static EncounterTable table(String id, Row row, Pack pack, Supplier<Rulebook> rulebook) {
        Map<String, List<EncounterTable.Entry>> read = new ConcurrentHashMap<>();
        Odds odds = row.read("chance", TravelRows::odds);
        return new EncounterTable(
                id,
                row.text("text"),
                row.read("every", TravelRows::interval),
                odds.chance(),
                odds.sides(),
                () -> read.computeIfAbsent(id, first -> {
                    Faults faults = new Faults();
                    List<EncounterTable.Entry> entries = entries(id, row.notingIn(faults), pack, rulebook.get());
                    faults.refuseAny();
                    return entries;
                }));
    }

    private static long interval(String typed) {
        long seconds = BookNotation.duration(typed);
        if (seconds < 10 * Durations.MINUTE) {
            throw new Refusal(Refusal.quote(typed) + " is too often for a road.", "Give 10 minutes or more.");
        }
        return seconds;
    }

    static Odds odds(String typed) {
        Matcher form = ODDS.matcher(UserText.key(typed).equals("always") ? "1 in 1" : UserText.key(typed));
        if (form.matches()) {
            boolean percent = form.group(3) != null;
            Odds odds = new Odds(
                    Integer.parseInt(form.group(percent ? 3 : 1)), percent ? 100 : Integer.parseInt(form.group(2)));
            if (odds.chance() > 0 && odds.chance() <= odds.sides() && odds.sides() <= Dice.MOST_SIDES) {
                return odds;
            }
        }
        throw new Refusal(
                Refusal.quote(typed) + " cannot be a chance.",
                "Give from 1 in 1000 up to always. Write it like 1 in 6, or as a percentage.");
    }

    static List<EncounterTable.Entry> entries(String id, Row table, Pack pack, Rulebook rulebook) {
        GameSystem game = pack.game();
        List<EncounterTable.Entry> entries = new ArrayList<>();
        for (Row row : table.groups("entries")) {
            HazardFields fields = new HazardFields(
                    id, row, Map.of(), rulebook, game == null ? Games.all() : List.of(game), new ArrayList<>());
            String text = row.text("text");
            if (text.length() > LONGEST_TEXT) {
                row.fault("text", "The text is over 1,000 letters long.", "Shorten it.");
            }
            if (row.has("who") && !row.has("effect") && !row.hasMisspelt("effect")) {
                row.fault(
                        "who",
                        Message.of(Message.key("who"), " says on whom an effect lands, and this entry has none."),
                        Mend.advice("Add an effect, or leave this out."));
            }
            entries.add(new EncounterTable.Entry(
                    row.number("weight", 1, EncounterTable.MOST_WEIGHT),
                    UserText.printable(text.replaceAll("\\s+", " ")).strip(),
                    row.read("when", TravelRows::hours),
                    row.read("who", TravelRows::isAll),
                    row.has("effect") ? fields.effect(row, "effect", false) : Effect.NOTHING));
        }
        if (entries.stream().mapToInt(EncounterTable.Entry::weight).sum() > EncounterTable.MOST_WEIGHT) {
            table.fault("entries", "The weights add up to more than 1,000.", "Give smaller ones.");
        }
        return List.copyOf(entries);
    }

    private static Hours hours(String typed) {
        String text = UserText.key(typed);
        List<String> words = List.of("any", "day", "night");
        if (words.contains(text)) {
            return List.of(Hours.ALL_DAY, DAY, NIGHT).get(words.indexOf(text));
        }
        if (text.chars().noneMatch(Character::isDigit) && !text.contains("-")) {
            throw Spelling.unknown("time", typed, List.of("any", "day", "night", "hours like 20:00-04:00"));
        }
        return Hours.parse(text, Message.key("when"));
    }

    private static boolean isAll(String typed) {
        List<String> words = List.of("one", "all");
        if (!words.contains(UserText.key(typed))) {
            throw Spelling.unknown("who", typed, words);
        }
        return UserText.key(typed).equals("all");
    }
}
