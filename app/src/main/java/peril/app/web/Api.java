package peril.app.web;

import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import peril.app.campaign.CommandResult;
import peril.app.campaign.Snapshot;
import peril.app.campaign.history.Roll;
import peril.app.views.format.Json;
import peril.app.views.json.StatusJson;
import peril.app.views.odds.OddsJson;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.http.FormData;
import peril.app.web.http.WebContext;
import peril.files.JsonTree;
import peril.odds.Odds;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.Sampling;
import peril.odds.analysis.Scenario;
import peril.odds.result.Forecast;
import peril.script.StartingPoint;
import peril.script.syntax.Words;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Clock;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;

/** The table for other programs. See docs/api.md. */
record Api(WebContext web) {

    static void send(Context request, Map<String, Object> json) {
        request.contentType("application/json; charset=utf-8").result(Json.write(json));
    }

    void state(Context request) {
        FormData query = query(request, "as");
        Snapshot snapshot = web.view(request).snapshot();
        send(request, query.has("as") ? StatusJson.of(snapshot, query.get("as")) : state(request, snapshot));
    }

    /** Each parameter must be known, single and filled in, since a misspelled one would show a player the GM's view. */
    private static FormData query(Context request, String... known) {
        FormData query = FormData.query(request);
        String raw = Objects.requireNonNullElse(request.queryString(), "");
        for (String name : query.fields().keySet()) {
            if (!List.of(known).contains(name)) {
                throw new Refusal("Unknown parameter " + Refusal.quote(name) + ". " + request.path() + " takes "
                        + (known.length == 0
                                ? "none: send a JSON body."
                                : "only " + String.join(", ", known) + ", in lower case."));
            }
        }
        // Counted in the raw text, as the server leaves out what it cannot decode.
        long given = raw.isEmpty() ? 0 : raw.split("&", -1).length;
        if (given != query.fields().keySet().stream().filter(query::has).count()) {
            throw new Refusal(
                    "A parameter is empty, repeated or badly encoded.",
                    "Give each once with a value, like /api/state?as=Scout.");
        }
        return query;
    }

    private Map<String, Object> state(Context request, Snapshot snapshot) {
        Map<String, Object> json = StatusJson.of(snapshot);
        json.putAll(Json.object("revision", snapshot.revision(), "undo", snapshot.undo(), "redo", snapshot.redo()));
        web.view(request).fileNotice().ifPresent(notice -> json.put("notice", notice));
        return json;
    }

    /** A bot may pass on what anyone types, so no line here reads or writes a file. */
    void command(Context request) {
        FormData body = read(request, "line", "revision");
        CommandResult outcome = CommandRoutes.carryOut(
                web.view(request), CommandRoutes.withoutFiles(body.get("line")), body.count("revision"));
        List<Map<String, Object>> log = outcome.log().stream()
                .flatMap(chunk -> chunk.lines().stream())
                .map(line -> Json.object(
                        "time", Clock.say(line.event().at()),
                        "who", line.event().who(),
                        "text", line.event().text(),
                        "seen", line.event().seen(),
                        "rolls", line.rolls().stream().map(Roll::number).toList()))
                .toList();
        send(request, Json.object("log", log, "remarks", outcome.remarks(), "state", state(request, outcome.after())));
    }

    void odds(Context request) throws Exception {
        FormData body = read(request, "lines", "untilClear", "trials", "exact");
        boolean untilClear =
                body.has("untilClear") ? UserText.yesOrNo(body.get("untilClear"), "untilClear") : !body.has("lines");
        int trials = body.has("trials") ? UserText.whole(body.get("trials"), "trials", 1, UserText.LARGEST) : 0;
        boolean exact = body.has("exact") && UserText.yesOrNo(body.get("exact"), "exact");
        if (exact && trials > 0) {
            throw new Refusal("Exact odds have no trials.", "Give exact or trials, not both.");
        }
        StartingPoint startingPoint = web.view(request).snapshot().startingPoint();
        Forecast forecast = web.oddsExecutor.answer(UUID.randomUUID().toString(), () -> {
            String lines = body.all("lines").stream().map(Api::asScript).collect(Collectors.joining("\n"));
            Query query = Scenario.ofLines("lines", lines, startingPoint, WebContext.NO_FILES, untilClear)
                    .with(Map.of());
            return trials == 0
                    ? Odds.of(query, exact ? Precision.EXACT : Precision.USUAL, Odds.UNWATCHED)
                    : Odds.simulate(query, new Sampling(trials, 0, 1), Odds.UNWATCHED);
        });
        send(request, OddsJson.of(forecast));
    }

    /** An item of several lines is a script already, and may have comments. */
    private static String asScript(String item) {
        return item.contains("\n") ? item : Words.literal(item);
    }

    /** One object with these keys at most. Only {@code lines} may be a list. */
    private static FormData read(Context request, String... keys) {
        query(request);
        Map<String, List<String>> fields = new HashMap<>();
        try (JsonParser json = JsonTree.FACTORY.createParser(ObjectReadContext.empty(), request.bodyAsBytes())) {
            JsonToken first = json.nextToken();
            if (first != null && first != JsonToken.START_OBJECT) {
                throw misshapen(keys);
            }
            for (String key = json.nextName(); key != null; key = json.nextName()) {
                if (!List.of(keys).contains(key)) {
                    throw Spelling.unknown("key", key, List.of(keys));
                }
                List<String> values = new ArrayList<>();
                boolean list = json.nextToken() == JsonToken.START_ARRAY && key.equals("lines");
                while (list ? json.nextToken() != JsonToken.END_ARRAY : values.isEmpty()) {
                    if (!json.currentToken().isScalarValue()) {
                        throw misshapen(keys);
                    }
                    String value = json.getValueAsString("");
                    if (!list && value.isBlank() && json.currentToken() != JsonToken.VALUE_NULL) {
                        throw new Refusal(key + " is empty.", "Give it a value, or leave it out.");
                    }
                    values.add(value);
                }
                if (fields.put(key, values) != null) {
                    throw misshapen(keys);
                }
            }
            if (json.nextToken() != null) {
                throw misshapen(keys);
            }
        } catch (JacksonException e) {
            throw misshapen(keys);
        }
        return new FormData(fields);
    }

    private static Refusal misshapen(String... keys) {
        return new Refusal(
                "The body is not as wanted.", "Send one JSON object with the keys " + String.join(", ", keys) + ".");
    }
}
