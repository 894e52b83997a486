package peril.app.campaign.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import peril.app.campaign.history.Step;
import peril.save.JsonObject;
import peril.save.Upgrade;
import peril.text.Refusal;

/**
 * Writes a whole campaign as JSON, with all that undo, redo and recover can reach. {@link Restore} reads it, and
 * users' files depend on these keys.
 */
public record Export(CampaignFile file, Consumer<String> out) {
    static final String KIND = "peril campaign";
    private static final int STEPS_AT_ONCE = 200;

    private record Outline(
            long present, long lastStep, long replacements, JsonObject tags, boolean playersKeepHitPoints) {}

    public void write() {
        List<JsonObject> moves = new ArrayList<>();
        Map<Long, String> texts = new TreeMap<>();
        Outline outline = file.reading(journal -> {
            List<Journal.Move> all = new ArrayList<>();
            journal.eachMove(all::add);
            all.forEach(move -> moves.add(move(journal, move)));
            texts.putAll(journal.textStore().all());
            return new Outline(
                    journal.present().id(),
                    journal.nextStepId() - 1,
                    file.replacements(),
                    journal.identities().write(),
                    journal.playerActs().areAllowed());
        });
        out.accept("{");
        out.accept("  \"kind\": \"" + KIND + "\",");
        out.accept("  \"format\": " + Upgrade.FORMAT + ",");
        out.accept("  \"tags\": " + JsonObject.json(outline.tags()) + ",");
        if (outline.playersKeepHitPoints()) {
            out.accept("  \"playersKeepHitPoints\": true,");
        }
        out.accept("  \"texts\": [");
        rows(
                "    ",
                List.copyOf(texts.entrySet()),
                text -> new JsonObject().put("id", text.getKey()).put("text", text.getValue()),
                out);
        out.accept("  ],");
        out.accept("  \"steps\": [");
        steps(outline.lastStep(), outline.replacements());
        out.accept("  ],");
        out.accept("  \"moves\": [");
        rows("    ", moves, move -> move, out);
        out.accept("  ],");
        out.accept("  \"present\": " + outline.present());
        out.accept("}");
    }

    private static JsonObject move(Journal journal, Journal.Move move) {
        return new JsonObject()
                .put("id", move.id())
                .put("label", move.label())
                .put("parent", move.parent())
                .put("next", move.next())
                .put("step", move.step())
                .put(
                        "player",
                        journal.playerActs()
                                .receipt(move)
                                .map(PlayerActs::write)
                                .orElse(null));
    }

    /** Steps never change, so they are read a few at a time, and a slow reader holds up no writer. */
    private void steps(long last, long replacements) {
        for (long from = 1; from <= last; from += STEPS_AT_ONCE) {
            LongStream ids = LongStream.rangeClosed(from, Math.min(last, from + STEPS_AT_ONCE - 1));
            file.reading(journal -> {
                        if (file.replacements() != replacements) {
                            throw new Refusal(
                                    "The campaign's file was replaced during the export.", "Export it again.");
                        }
                        return ids.mapToObj(id -> step(journal, journal.step(id), id == last))
                                .toList();
                    })
                    .forEach(lines -> lines.forEach(out));
        }
    }

    private static List<String> step(Journal journal, Step step, boolean last) {
        String head = JsonObject.json(StepFormat.write(step));
        List<String> lines =
                new ArrayList<>(List.of("    " + head.substring(0, head.length() - 1) + ",", "      \"log\": ["));
        rows("        ", journal.log().records(step), line -> line, lines::add);
        lines.add("      ],");
        lines.add("      \"state\": " + JsonObject.json(journal.states().record(step.id())) + (last ? "}" : "},"));
        return lines;
    }

    private static <T> void rows(String indent, List<T> items, Function<T, JsonObject> write, Consumer<String> out) {
        for (int i = 0; i < items.size(); i++) {
            out.accept(indent + JsonObject.json(write.apply(items.get(i))) + (i + 1 < items.size() ? "," : ""));
        }
    }
}
