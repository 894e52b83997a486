package peril.app.campaign;

import java.util.function.Consumer;
import peril.app.campaign.store.TextStore;
import peril.script.verbs.line.PackFile;

/** Reads the files that a request names, and keeps their text in the campaign so that playing again needs none. */
final class StoredFiles {
    private final TextStore texts;
    private final Request request;
    private final Consumer<String> remarks;
    private long lastId;

    StoredFiles(TextStore texts, Request request, Consumer<String> remarks) {
        this.texts = texts;
        this.request = request;
        this.remarks = remarks;
    }

    PackFile read(String name) {
        return store(name, request.content(name).text(name, remarks));
    }

    PackFile store(String name, String text) {
        lastId = texts.store(text);
        return new PackFile(name, text);
    }

    /** The text that was stored since the last {@link #reset}, or 0. */
    long lastId() {
        return lastId;
    }

    void reset() {
        lastId = 0;
    }
}
