package peril.app.imports;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import peril.app.imports.builders.Beyond;
import peril.app.imports.builders.HeroLab;
import peril.app.imports.builders.Pathbuilder;
import peril.app.imports.builders.Pcgen;
import peril.app.imports.document.Archive;
import peril.app.imports.document.Element;
import peril.app.imports.document.Json;
import peril.app.imports.document.JsonReader;
import peril.app.imports.draft.Draft;
import peril.app.imports.foundry.Foundry;
import peril.app.imports.statblock.StatBlocks;
import peril.app.imports.table.Table;
import peril.app.imports.table.Workbook;
import peril.files.Content;
import peril.text.Refusal;

/** Tells a file's format by what it holds, and hands it to its reader. */
final class Formats {
    private static final Pattern FENCE = Pattern.compile("\\A```\\w*\\R|\\R```\\z");

    private Formats() {}

    /** Empty if the file is none of these, and so may be a table. */
    static Optional<List<Draft>> read(String file, Content content, Consumer<String> remarks) {
        Optional<byte[]> archive = content.bytes().filter(Archive::isOne);
        if (archive.isPresent()) {
            Map<String, byte[]> parts = Archive.parts(archive.get());
            return HeroLab.isPortfolio(parts)
                    ? Optional.of(HeroLab.readPortfolio(file, parts, remarks))
                    : Optional.empty();
        }
        if (content.bytes().filter(Workbook::isOne).isPresent()) {
            return Optional.empty();
        }
        String text = FENCE.matcher(content.text(file, remarks).strip())
                .replaceAll("")
                .strip();
        Pcgen.refuseSaved(file, text);
        if (text.startsWith("<")) {
            return Optional.of(xml(file, Element.read(file, text)));
        }
        if (JsonReader.isJson(text)) {
            return Optional.of(json(file, JsonReader.read(file, text)));
        }
        return StatBlocks.holdsOne(text) && !Table.isHeaded(text, PartyColumns.headings())
                ? Optional.of(StatBlocks.read(file, text))
                : Optional.empty();
    }

    private static List<Draft> xml(String file, Element root) {
        if (HeroLab.isOne(root)) {
            return HeroLab.read(file, root);
        }
        if (Pcgen.isOne(root)) {
            return List.of(Pcgen.read(file, root));
        }
        throw new Refusal("This XML is not a character from Hero Lab or PCGen. In Hero Lab, save the portfolio. "
                        + Pcgen.HOW)
                .at(file);
    }

    private static List<Draft> json(String file, List<Json> roots) {
        // In a Foundry compendium, a later line with the same id replaces an earlier one.
        Map<Object, Json> values = new LinkedHashMap<>();
        roots.stream()
                .flatMap(root -> characters(root).stream())
                .forEach(json -> values.put(
                        json.has("_id") && roots.size() > 1 ? json.at("_id").text() : json, json));
        values.values().removeIf(json -> json.at("$$deleted").isTrue());
        List<Draft> drafts = new ArrayList<>();
        for (Json json : values.values()) {
            if (Pathbuilder.isOne(json)) {
                drafts.add(Pathbuilder.read(file, json));
            } else if (Beyond.isOne(json)) {
                drafts.add(Beyond.read(file, json));
            } else if (Foundry.isOne(json)) {
                drafts.add(Foundry.read(file, json));
            } else {
                throw unknownJson(json).at(file);
            }
        }
        if (drafts.isEmpty()) {
            throw new Refusal("This JSON holds no character.", "Export one again.").at(file);
        }
        return drafts;
    }

    private static List<Json> characters(Json root) {
        Json list = root.isList() ? root : root.first("actors", "characters");
        return list.isList() ? list.each() : List.of(root);
    }

    private static Refusal unknownJson(Json json) {
        return new Refusal(
                json.at("success").is("false")
                        ? "This JSON is a site's error message, not a character. Make the character public, and fetch it again."
                        : "This JSON is not a character from Foundry, Pathbuilder or D&D Beyond."
                                + " In Foundry, choose Export Data on the actor; in Pathbuilder, Export JSON.");
    }
}
