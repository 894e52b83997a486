package peril.save;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.creature.Sheet;
import peril.hazard.Rulebook;
import peril.pack.PackUpgrade;
import peril.pack.Packs;
import peril.play.StopReason;
import peril.world.World;

/** Rewrites a history in format 1, which release 1.0.0 wrote, as format 2. */
final class FromFormat1 {
    /** Format 1 left out the house rules that had these values. */
    private static final Map<String, String> USUAL_RULES = Map.of(
            "natural-rolls",
            "on",
            "massive-damage",
            "on",
            "wasting",
            "on",
            "gorging-cures",
            "off",
            "acid-eats-hardness",
            "on",
            "doses-clear",
            "1 hour",
            "venom-every-round",
            "on");

    private static final Pattern STOP = Pattern.compile("(.+) (?:is|shows first symptoms of) (.+)\\.");

    /** Who is in the party after a step, and who has left it. Format 1 had only names, so the ids follow from this. */
    private record Roster(List<String> names, Set<String> removed) {
        String id(String name) {
            return name.isEmpty() ? "" : World.newId(name, removed::contains);
        }
    }

    private final Map<Long, Roster> rosters = new HashMap<>();
    private final Map<List<Long>, List<Long>> packLists = new HashMap<>();
    private final Map<Long, String> packs = new HashMap<>();
    private final Map<List<Long>, Rulebook> rulebooks = new HashMap<>();
    private final LongFunction<String> texts;
    private final ToLongFunction<String> store;

    /** {@code texts} gives a stored text by its id, and {@code store} keeps a new one. */
    FromFormat1(LongFunction<String> texts, ToLongFunction<String> store) {
        this.texts = texts;
        this.store = store;
    }

    /** Rewrites a step, as an export has it, with its log and state. Give each step after its parent. */
    JsonObject step(JsonObject step) {
        Roster before = rosters.getOrDefault(step.number("parent"), new Roster(List.of(), Set.of()));
        JsonObject state = step.tree("state");
        Roster after = roster(state, before);
        rosters.put(step.number("id"), after.equals(before) ? before : after);
        state(state, after);
        for (JsonObject line : step.list("log", JsonObject.class)) {
            line.put("whoId", before.id(line.text("who")));
            line.list("rolls", JsonObject.class).forEach(roll -> roll(roll, before));
        }
        String pack = packs.get(step.number("text"));
        if (pack != null) {
            step.put("text", store.applyAsLong(pack));
        }
        return step.put("line", line(step.text("line"), state));
    }

    /** Upgrades a command line. The state's packs must have been upgraded already. */
    private String line(String line, JsonObject state) {
        return LineUpgrade.of(
                line,
                () -> rulebooks.computeIfAbsent(
                        state.list("packs", Long.class),
                        ids -> Packs.restore(ids.stream().map(texts::apply).toList())));
    }

    private Roster roster(JsonObject state, Roster before) {
        List<String> earlier =
                rosters.getOrDefault(state.number("like"), before).names();
        List<String> names = new ArrayList<>();
        for (JsonObject member : state.list("party", JsonObject.class)) {
            names.add(
                    member.has("name") || names.size() >= earlier.size()
                            ? member.text("name")
                            : earlier.get(names.size()));
        }
        if (names.size() >= before.names().size()) {
            return new Roster(names, before.removed());
        }
        Set<String> removed = new HashSet<>(before.removed());
        before.names().stream()
                .filter(name -> !names.contains(name))
                .map(before::id)
                .forEach(removed::add);
        return new Roster(names, removed);
    }

    private void state(JsonObject state, Roster roster) {
        JsonObject rules = JsonObject.of(USUAL_RULES);
        state.tree("rules").texts().forEach(rules::keep);
        JsonObject players = new JsonObject();
        for (String name : state.tree("players").keys()) {
            players.keep(roster.id(name), state.tree("players").tree(name));
        }
        state.keep("rules", rules)
                .keep("players", players)
                .put("removed", List.copyOf(roster.removed()))
                .keep("packs", packLists.computeIfAbsent(state.list("packs", Long.class), this::packs));
        for (JsonObject member : state.list("party", JsonObject.class)) {
            if (!member.keys().isEmpty()) {
                creature(member, roster);
            }
        }
        stocks(state);
        JsonObject wait = state.tree("wait");
        JsonObject stop = state.tree("stop");
        state.list("kept", JsonObject.class).forEach(roll -> roll(roll, roster));
        wait.list("questions", JsonObject.class).forEach(question -> roll(question, roster));
        wait.put("line", line(wait.text("line"), state))
                .putAll("stops", wait.list("stops", String.class), text -> reason(text, roster));
        stop.putAll("reasons", stop.list("reasons", String.class), text -> reason(text, roster));
    }

    /** Format 1 counted only lights, and each bearer's apart. They are now the party's. */
    private static void stocks(JsonObject state) {
        List<JsonObject> old = state.list("stocks", JsonObject.class);
        state.keys().remove("stocks");
        if (!old.isEmpty()) {
            List<String> counted =
                    old.stream().map(stock -> stock.text("light")).distinct().toList();
            state.put(
                    "journey",
                    new JsonObject()
                            .put(
                                    "groups",
                                    List.of(new JsonObject()
                                            .put("name", Sheet.PARTY)
                                            .put("counted", counted)))
                            .putAll(
                                    "stocks",
                                    old,
                                    stock -> new JsonObject()
                                            .put("bearer", stock.text("bearer"))
                                            .put("group", Sheet.PARTY)
                                            .put("thing", stock.text("light"))
                                            .put("count", Long.toString(stock.number("count")))));
        }
    }

    private static void creature(JsonObject creature, Roster roster) {
        JsonObject tracks = new JsonObject().put("eaten", creature.whole("eaten"));
        for (String harm : List.of("damage", "drain")) {
            creature.tree(harm)
                    .keys()
                    .forEach(ability ->
                            tracks.put(ability + "-" + harm, creature.tree(harm).whole(ability)));
        }
        creature.keys().removeAll(Set.of("eaten", "damage", "drain"));
        creature.put("id", roster.id(creature.text("name"))).put("tracks", tracks);
        for (JsonObject entry : creature.list("agenda", JsonObject.class)) {
            JsonObject options = entry.tree("options");
            if (options.has("wound") && LineUpgrade.isBelowZero(options.text("wound"))) {
                options.keep("wound", "0");
            }
        }
    }

    /** Playing again finds a roll by its character, cause, purpose and dice, so a change to any is made here too. */
    private static void roll(JsonObject roll, Roster roster) {
        roll.put("whoId", roster.id(roll.text("who")));
        String kind = roll.text("check");
        if (!kind.isEmpty()) {
            boolean percent = kind.equals("percent");
            boolean help = List.of("Survival", "healer's").contains(roll.text("purpose"));
            roll.put("check", percent ? "chance" : kind.endsWith("save") ? "save" : help ? "help" : "check")
                    .put("dice", percent ? "1d100" : "1d20")
                    .put("under", percent)
                    .put("naturals", kind.equals("save") ? "decide" : "ordinary");
        }
    }

    /** Format 1 kept only the sentence. */
    private static JsonObject reason(String text, Roster roster) {
        JsonObject reason = new JsonObject().put("text", text);
        Matcher about = STOP.matcher(text);
        if (!about.matches() || !roster.names().contains(about.group(1))) {
            return reason.put(
                    "kind", text.startsWith("The last light") ? StopReason.Cause.DARKNESS : StopReason.Cause.REMINDER);
        }
        String subject = Rulebook.id(about.group(2));
        String kind = text.startsWith(" shows", about.end(1))
                ? "symptoms"
                : subject.equals("dying") || subject.equals("helpless") ? subject : "urgent-condition";
        return reason.put("whoId", roster.id(about.group(1))).put("kind", kind).put("subject", subject);
    }

    /** Upgrades a list of packs. Each is rewritten only once, against the packs that it first appears with. */
    private List<Long> packs(List<Long> ids) {
        List<String> inUse = new ArrayList<>(ids.stream()
                .map(id -> packs.containsKey(id) ? packs.get(id) : texts.apply(id))
                .toList());
        for (int i = 0; i < ids.size(); i++) {
            String text = inUse.get(i);
            inUse.set(i, packs.computeIfAbsent(ids.get(i), id -> PackUpgrade.of(text, inUse)));
        }
        return PackUpgrade.withLaterBuiltIns(inUse).stream()
                .map(store::applyAsLong)
                .toList();
    }
}
