package peril.app.campaign.store;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import peril.hazard.Rulebook;
import peril.pack.Packs;

/** The packs that a campaign has used, and the lines that its imports came to, each stored once. */
public final class TextStore {
    private final Database database;
    private List<Long> ids = List.of();
    private @Nullable Rulebook rulebook;

    private @Nullable Rulebook earlier;

    TextStore(Database database) {
        this.database = database;
    }

    /**
     * Reuses the last store's rulebook. Reading homebrew again is slow, and the new one would not equal the old, so
     * a secret command would look like a visible change.
     */
    void reuseRulebookOf(TextStore last) {
        earlier = last.rulebook == null ? last.earlier : last.rulebook;
    }

    public long store(String text) {
        return database.first("SELECT id FROM pack WHERE text = ?", row -> row.getLong(1), text)
                .orElseGet(() -> database.number("INSERT INTO pack (text) VALUES (?) RETURNING id", text));
    }

    Map<Long, String> all() {
        Map<Long, String> texts = new TreeMap<>();
        database.scan("SELECT id, text FROM pack", row -> texts.put(row.getLong(1), row.getString(2)) == null);
        return texts;
    }

    public String text(long id) {
        return database.one("SELECT text FROM pack WHERE id = ?", row -> row.getString(1), id);
    }

    @SuppressWarnings("ReferenceEquality") // A rulebook is handed on whole until a pack changes.
    List<Long> ids(Rulebook wanted) {
        if (wanted != rulebook) {
            ids = wanted.packs().stream().map(pack -> store(pack.text())).toList();
            rulebook = wanted;
        }
        return ids;
    }

    Rulebook rulebook(List<Long> wanted) {
        if (rulebook == null || !wanted.equals(ids)) {
            List<String> texts = wanted.stream().map(this::text).toList();
            rulebook = earlier != null
                            && earlier.packs().stream()
                                    .map(Rulebook.Source::text)
                                    .toList()
                                    .equals(texts)
                    ? earlier
                    : Packs.restore(texts);
            ids = wanted;
        }
        return rulebook;
    }
}
