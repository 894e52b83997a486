package peril.app.web.dialogs;

import io.javalin.http.Context;
import java.util.List;
import java.util.Objects;
import peril.app.campaign.line.Completion;
import peril.app.campaign.line.Usages;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.script.syntax.Usage;

/** What the command bar offers as a line is typed. */
record Completions(WebContext web) {
    private static final int MOST_COMPLETIONS = 40;

    /** One way to go on with a line. */
    record Choice(String word, String line, String help) {}

    void complete(Context request) {
        String line = Objects.requireNonNullElse(request.queryParam("line"), "");
        Completion completion = Completion.of(line, web.world(request));
        String before = line.substring(0, completion.start());
        List<Choice> choices = completion.candidates().stream()
                .limit(MOST_COMPLETIONS)
                .map(word -> new Choice(
                        word,
                        before + word + " ",
                        before.isBlank() ? Usages.find(word).map(Usage::summary).orElse("") : ""))
                .toList();
        Html.send(request, JtecompletionsGenerated::render, choices);
    }
}
