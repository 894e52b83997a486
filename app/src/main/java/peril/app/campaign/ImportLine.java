package peril.app.campaign;

import java.util.ArrayList;
import java.util.List;
import peril.app.campaign.line.OwnArguments;
import peril.app.campaign.line.OwnOptions;
import peril.app.campaign.line.ParsedLine;
import peril.app.imports.Import;
import peril.script.syntax.Arguments;
import peril.text.UserText;
import peril.world.World;

/** An {@code import} line, with what its files come to in one world. */
record ImportLine(Import read, Import.Take take, boolean isPreview) {

    static ImportLine of(ParsedLine parsed, Request request, World world) {
        Arguments arguments = parsed.argumentsWithoutDice();
        List<Import.File> named = new ArrayList<>();
        do {
            String file = arguments.read(OwnArguments.FILES);
            named.add(new Import.File(file, request.content(file)));
        } while (arguments.count() > 0);
        List<String> only = arguments
                .read(OwnOptions.ONLY, names -> List.of(names.split(",", -1)))
                .orElse(List.of());
        Import.Take take = arguments
                .read(OwnOptions.TAKE, typed -> UserText.choice(typed, "thing to take", Import.Take.values()))
                .orElse(Import.Take.BOTH);
        Import read = Import.preview(
                named, new Import.Choices(only, arguments.read(OwnOptions.GROUP).orElse(""), take), world);
        return new ImportLine(read, take, arguments.flag(OwnOptions.PREVIEW));
    }

    /** What was read. Unless it is a preview, it is refused if it has a fault. */
    List<String> report() {
        return (isPreview ? read : read.checked()).report();
    }
}
