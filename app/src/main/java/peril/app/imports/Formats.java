package peril.app.imports;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.imports.builders.HeroLab;
import peril.app.imports.builders.Pcgen;
import peril.app.imports.document.Archive;
import peril.app.imports.document.Element;
import peril.app.imports.document.JsonReader;
import peril.app.imports.draft.Draft;
import peril.app.imports.foundry.Foundry;
import peril.app.imports.games.GameReader;
import peril.app.imports.statblock.StatBlocks;
import peril.app.imports.table.Table;
import peril.app.imports.table.Workbook;
import peril.files.Content;
import peril.files.Json;
import peril.paste.Monsters;
import peril.text.English;
import peril.text.Refusal;

/** Tells a file's format by what it holds, and hands it to its reader. */
final class Formats {
    private static final Pattern FENCE = Pattern.compile("\\A```\\w*\\R|\\R```\\z");

    private Formats() {}

    /** Empty if the file is none of these, and so may be a table. */
    static Optional<List<Draft>> read(String file, Content content, GameReaders games, Consumer<String> remarks) {
        Optional<byte[]> archive = content.bytes().filter(Archive::isOne);
        if (archive.isPresent()) {
            Map<String, byte[]> parts = Archive.parts(archive.get());
            return HeroLab.isPortfolio(parts)
                    ? Optional.of(HeroLab.readPortfolio(file, parts, remarks, games.each(GameReader::heroLab)))
                    : Optional.empty();
        }
        if (content.bytes().filter(Workbook::isOne).isPresent()) {
            return Optional.empty();
        }
        String whole = content.text(file, remarks).strip();
        String text = whole.startsWith("```statblock")
                ? whole
                : FENCE.matcher(whole).replaceAll("").strip();
        Pcgen.refuseSaved(file, text);
        if (text.startsWith("<") && !(Monsters.isHtml(text) && Monsters.holdsOne(text))) {
            return Optional.of(xml(file, Element.read(file, text), games));
        }
        if (JsonReader.isJson(text)) {
            return Optional.of(json(file, JsonReader.read(file, text), games));
        }
        return Monsters.holdsOne(text) && !Table.isHeaded(text, PartyColumns.headings())
                ? Optional.of(StatBlocks.read(file, text, games.each(GameReader::statBlocks)))
                : Optional.empty();
    }

    private static List<Draft> xml(String file, Element root, GameReaders games) {
        if (HeroLab.isOne(root)) {
            return HeroLab.read(file, root, games.each(GameReader::heroLab));
        }
        if (Pcgen.isOne(root)) {
            return List.of(Pcgen.read(file, root, games.each(GameReader::pcgen)));
        }
        throw new Refusal(
                        "This XML is not a character from Hero Lab or PCGen.",
                        "In Hero Lab, save the portfolio. " + Pcgen.HOW)
                .at(file);
    }

    private static List<Draft> json(String file, List<Json> roots, GameReaders games) {
        // In a Foundry compendium, a later line with the same id replaces an earlier one.
        Map<Object, Json> values = new LinkedHashMap<>();
        roots.stream()
                .flatMap(root -> characters(root).stream())
                .forEach(json -> values.put(
                        json.has("_id") && roots.size() > 1 ? json.at("_id").text() : json, json));
        values.values().removeIf(json -> json.at("$$deleted").isTrue());
        List<Draft> drafts = new ArrayList<>();
        List<GameReader.Builder> builders = games.each(GameReader::builders);
        for (Json json : values.values()) {
            Optional<GameReader.Builder> builder =
                    builders.stream().filter(each -> each.isOne().test(json)).findFirst();
            if (builder.isPresent()) {
                drafts.add(builder.get().read().apply(file, json));
            } else if (Foundry.isOne(json)) {
                drafts.add(Foundry.read(file, json, games.each(GameReader::foundry)));
            } else {
                throw unknownJson(json, builders).at(file);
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

    private static Refusal unknownJson(Json json, List<GameReader.Builder> builders) {
        if (json.at("success").is("false")) {
            return new Refusal(
                    "This JSON is a site's error message, not a character.",
                    "Make the character public, and fetch it again.");
        }
        List<String> names = Stream.concat(
                        Stream.of("Foundry"),
                        builders.stream().map(GameReader.Builder::name).sorted())
                .toList();
        return new Refusal(
                "This JSON is not a character from " + English.list(names, "or") + ".",
                Stream.concat(
                                Stream.of("In Foundry, choose Export Data on the actor"),
                                builders.stream().map(GameReader.Builder::how))
                        .filter(how -> !how.isEmpty())
                        .collect(Collectors.joining("; ", "", ".")));
    }
}
