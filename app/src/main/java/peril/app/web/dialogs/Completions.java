package peril.app.web.dialogs;

import io.javalin.http.Context;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import peril.app.campaign.line.Completion;
import peril.app.campaign.line.Usages;
import peril.app.web.http.Html;
import peril.app.web.http.Secrets;
import peril.app.web.http.WebContext;
import peril.app.web.layout.ShownGroup;
import peril.script.syntax.Usage;
import peril.script.syntax.Words;
import peril.world.World;

/** What the command bar offers as a line is typed. */
record Completions(WebContext web) {
    private static final int MOST_COMPLETIONS = 40;

    /** One way to go on with a line. */
    record Choice(String word, String line, String help) {}

    void complete(Context request) {
        String line = Objects.requireNonNullElse(request.queryParam("line"), "");
        Secrets secrets = Secrets.of(request);
        World world = secrets.filter(web.world());
        ShownGroup shown = ShownGroup.usual(world);
        Predicate<String> mayShow = shown.mayShow(secrets);
        Completion completion = Completion.of(
                line,
                world.withCreatures(world.creatures().stream()
                        .filter(each -> mayShow.test(each.id()))
                        .toList()));
        List<String> secretGroups = world.journey().groups().stream()
                .filter(group -> secrets.hidden() && !group.name().equals(shown.name()))
                .map(group -> Words.quote(group.name()))
                .toList();
        String before = line.substring(0, completion.start());
        List<Choice> choices = completion.candidates().stream()
                .filter(word -> !secretGroups.contains(word))
                .limit(MOST_COMPLETIONS)
                .map(word -> new Choice(
                        word,
                        before + word + " ",
                        before.isBlank() ? Usages.find(word).map(Usage::summary).orElse("") : ""))
                .toList();
        Html.send(request, JtecompletionsGenerated::render, choices);
    }
}
