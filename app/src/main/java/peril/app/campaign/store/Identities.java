package peril.app.campaign.store;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.save.JsonObject;

/**
 * Random tags that tell a campaign from another of its file's name, and a character from one who had the same id in a
 * history that was undone or played elsewhere. Copies, backups and exports keep them. For use inside a transaction.
 */
public final class Identities {
    private static final String CAMPAIGN = "id";

    /** With a character's id, the key of a line for each step that brought someone of that id in. */
    private static final String ARRIVALS = "arrivals of ";

    private final Database database;
    private final Journal journal;

    Identities(Database database, Journal journal) {
        this.database = database;
        this.journal = journal;
    }

    public static String newTag() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    /** The campaign's tag. A file from before there were tags uses its first revision, which is just as random. */
    public String campaign() {
        return journal.setting(CAMPAIGN)
                .orElseGet(() -> HexFormat.of()
                        .toHexDigits(database.number("SELECT token FROM revision ORDER BY number LIMIT 1")));
    }

    /** Whether release 2.0.0 or an earlier one made this file. */
    public boolean predatesTags() {
        return journal.setting(CAMPAIGN).isEmpty();
    }

    void tagCampaign(String tag) {
        journal.setting(CAMPAIGN, tag);
    }

    /** The tag of whoever has this id now. It is empty for one who came before there were tags. */
    public String character(String id) {
        return arrivals(id).entrySet().stream()
                .filter(arrival -> journal.isLive(arrival.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("");
    }

    /** The tag of one who came at this step, if they have one. */
    public Optional<String> character(String id, long step) {
        return Optional.ofNullable(arrivals(id).get(step));
    }

    public void tagCharacter(String id, long step, String tag) {
        journal.setting(ARRIVALS + id, journal.setting(ARRIVALS + id).orElse("") + step + " " + tag + "\n");
    }

    private Map<Long, String> arrivals(String id) {
        return database.checked(() -> journal.setting(ARRIVALS + id)
                .orElse("")
                .lines()
                .map(line -> line.split(" ", 2))
                .collect(Collectors.toMap(
                        pair -> Long.valueOf(pair[0]), pair -> pair[pair.length - 1], (a, b) -> b, TreeMap::new)));
    }

    /** As an export has them. Users' files depend on these keys. */
    JsonObject write() {
        List<String> ids = database.all(
                "SELECT key FROM setting WHERE key GLOB ? ORDER BY key",
                row -> row.getString(1).substring(ARRIVALS.length()),
                ARRIVALS + "*");
        return new JsonObject()
                .put("campaign", campaign())
                .put("characters", ids.stream().flatMap(this::write).toList());
    }

    private Stream<JsonObject> write(String id) {
        return arrivals(id).entrySet().stream()
                .map(arrival -> new JsonObject()
                        .put("id", id)
                        .put("step", arrival.getKey())
                        .put("tag", arrival.getValue()));
    }

    /** An older export has none, and keeps the new campaign's tag. */
    void read(JsonObject tags) {
        if (tags.has("campaign")) {
            tagCampaign(tag(tags, "campaign"));
        }
        for (JsonObject each : tags.list("characters", JsonObject.class)) {
            tagCharacter(each.text("id"), each.number("step"), tag(each, "tag"));
        }
    }

    private static String tag(JsonObject tree, String key) {
        StepFormat.require(tree.text(key).matches("[0-9a-f]{16}"), "a tag is misshapen");
        return tree.text(key);
    }
}
