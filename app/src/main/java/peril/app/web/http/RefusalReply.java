package peril.app.web.http;

import io.javalin.http.Context;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.app.views.format.Json;
import peril.text.Fault;
import peril.text.Mend;
import peril.text.Place;
import peril.text.Refusal;

/** A refusal as a page is told it, and as a program is. */
final class RefusalReply {
    /** A form with this field holds commands that the user typed, so its refusals say how those are written. */
    private static final String TYPED_COMMANDS = "typed-commands";

    private RefusalReply() {}

    /** Gives its words, and puts in headers the field that they stand beside and the commands that get buttons. */
    static String forPage(Context request, Refusal refusal) {
        FormData form = request.isFormUrlencoded() ? FormData.form(request) : new FormData(Map.of());
        FormLabels labels = FormLabels.of(form);
        Fault first = refusal.first();
        String field = labels.field(first).orElse(first.argument());
        if (!field.isEmpty()) {
            request.header("Peril-Field", Html.link("", "name", field, "index", first.index()));
        }
        String buttons = first.mends().stream()
                .flatMap(mend -> mend instanceof Mend.Command command ? Stream.of(command) : Stream.empty())
                .map(command -> Html.encode(command.label()) + "=" + Html.encode(command.line()))
                .collect(Collectors.joining("&"));
        if (!buttons.isEmpty()) {
            request.header("Peril-Mends", buttons);
        }
        return refusal.faults().stream()
                .map(fault -> form.has(TYPED_COMMANDS) ? fault.withoutCommands().toString() : labels.say(fault))
                .collect(Collectors.joining("\n"));
    }

    /** {@code error} tells of every fault, as a terminal would, and the other keys of the first. */
    static Map<String, @Nullable Object> forProgram(Refusal refusal) {
        Fault fault = refusal.first();
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("error", refusal.getMessage());
        json.put("place", fault.place().map(RefusalReply::json).orElse(null));
        json.put("argument", fault.argument().isEmpty() ? null : fault.argument());
        json.put("cause", fault.cause().toString());
        json.put("mends", fault.mends().stream().map(RefusalReply::json).toList());
        return json;
    }

    private static Map<String, Object> json(Place place) {
        return place.line() == 0
                ? Json.object("file", place.file())
                : Json.object("file", place.file(), "line", place.line());
    }

    private static Map<String, Object> json(Mend mend) {
        return mend instanceof Mend.Command command
                ? Json.object("text", command.label(), "command", command.line())
                : Json.object("text", mend.toString());
    }
}
