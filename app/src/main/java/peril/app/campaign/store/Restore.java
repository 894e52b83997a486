package peril.app.campaign.store;

import static peril.app.campaign.store.StepFormat.require;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import peril.files.JsonTree;
import peril.save.JsonObject;
import peril.save.Upgrade;
import peril.text.Mend;
import peril.text.Refusal;
import peril.text.UserText;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;

/**
 * Fills a new campaign from an {@link Export}, checking each record. A tool may have sorted the keys, so the file is
 * read once for all but the steps, and once for them.
 */
final class Restore {
    private final Path file;
    private final JsonObject outline = new JsonObject();

    /** Reads the outline, and refuses what is no export. */
    Restore(Path file) {
        this.file = file;
        read((key, json) -> {
            if (key.equals("steps") && json.currentToken() == JsonToken.START_ARRAY) {
                json.skipChildren();
            } else {
                outline.keep(key, JsonObject.read(json));
            }
        });
        checked(() -> {
            if (!outline.text("kind").equals(Export.KIND) || outline.number("format") < 1) {
                throw foreign();
            }
            if (outline.number("format") > Upgrade.FORMAT) {
                throw refuse("", Upgrade.tooNew(outline.number("format")));
            }
        });
    }

    void fill(Journal journal) {
        checked(() -> {
            for (JsonObject text : outline.list("texts", JsonObject.class)) {
                require(
                        journal.textStore().store(text.text("text")) == text.number("id"),
                        "its texts are out of order");
            }
        });
        UnaryOperator<JsonObject> upgrade = StepFormat.upgrade(outline.number("format"), journal);
        read((key, json) -> {
            if (key.equals("steps")) {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    StepFormat.append(
                            upgrade.apply(JsonObject.as(JsonObject.class, "a step", JsonObject.read(json))), journal);
                }
            } else {
                json.skipChildren();
            }
        });
        checked(() -> moves(journal));
        checked(() -> journal.playerActs().allow(outline.flag("playersKeepHitPoints")));
        checked(() -> journal.identities().read(outline.tree("tags")));
    }

    private void moves(Journal journal) {
        List<Journal.Move> moves = outline.all(
                "moves",
                move -> new Journal.Move(
                        move.number("id"),
                        move.number("parent"),
                        move.number("next"),
                        move.number("step"),
                        move.text("label")));
        List<JsonObject> records = outline.list("moves", JsonObject.class);
        long steps = journal.nextStepId() - 1;
        long id = 0;
        for (Journal.Move move : moves) {
            require(
                    move.id() == ++id
                            && move.parent() >= Math.min(1, id - 1)
                            && move.parent() < id
                            && (move.next() == 0 || (move.next() > id && move.next() <= moves.size()))
                            && move.step() > 0
                            && move.step() <= steps,
                    "move " + id + " does not fit the rest");
            journal.store(move);
            JsonObject record = records.get((int) id - 1);
            if (record.has("player")) {
                journal.playerActs().read(move, record.tree("player"));
            }
        }
        int present = outline.whole("present");
        require(present > 0 && present <= moves.size(), "it has no present");
        journal.makePresent(moves.get(present - 1));
    }

    private void read(BiConsumer<String, JsonParser> reader) {
        if (!Files.isRegularFile(file)) {
            throw refuse("", "There is no such file.", "Check the name and folder.");
        }
        try (InputStream in = Files.newInputStream(file);
                JsonParser json = JsonTree.FACTORY.createParser(ObjectReadContext.empty(), in)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw foreign();
            }
            try {
                for (String key = json.nextName(); key != null; key = json.nextName()) {
                    json.nextToken();
                    reader.accept(key, json);
                }
            } catch (IllegalArgumentException | ArithmeticException | JacksonException | Refusal e) {
                throw damaged(":" + json.currentLocation().getLineNr(), e);
            }
        } catch (JacksonException e) {
            throw foreign();
        } catch (IOException e) {
            throw refuse("", "This cannot be read.", "Name a file that you may read.");
        }
    }

    private void checked(Runnable work) {
        try {
            work.run();
        } catch (IllegalArgumentException | ArithmeticException e) {
            throw damaged("", e);
        }
    }

    private Refusal damaged(String line, RuntimeException cause) {
        return refuse(
                line,
                "The export is damaged (" + JsonObject.fault(cause) + "), so nothing was made.",
                "Use another copy.");
    }

    private Refusal foreign() {
        return refuse("", "This is not a Peril export.", "Name a file that peril -c CAMPAIGN export FILE wrote.");
    }

    private Refusal refuse(String line, String cause, String... mends) {
        return new Refusal(cause, Stream.of(mends).map(Mend::advice).toArray(Mend[]::new))
                .at(UserText.printable(file.toString()) + line);
    }
}
