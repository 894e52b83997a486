package peril.app.web.commands;

import io.javalin.http.Context;
import java.io.IOException;
import java.net.InetAddress;
import java.security.SecureRandom;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import peril.app.campaign.Campaign;
import peril.app.campaign.CommandResult;
import peril.app.campaign.Request;
import peril.app.campaign.line.Usages;
import peril.app.views.console.Console;
import peril.app.web.forms.VerbForm;
import peril.app.web.http.AccessControl;
import peril.app.web.http.CampaignView;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.creature.GameSystem;
import peril.dice.Dice;
import peril.dice.SeededDice;
import peril.games.Games;
import peril.pack.OwnWords;
import peril.script.WhatIf;
import peril.script.syntax.Words;
import peril.text.Refusal;
import peril.text.UserText;

/** The changes that the GM's pages send. Each names the revision that its page showed, so none is applied twice. */
public record CommandRoutes(WebContext web) {
    /** The header that sends the browser on to another page. */
    public static final String NEXT = "Peril-Next";

    public void declare(AccessControl routes) {
        routes.gmSends("do", this::command);
        routes.gmSends("answer", new WaitingRolls(web)::answer);
        routes.gmSends("example", web.secret("An example", this::example));
    }

    /** What a terminal would print. */
    public static String printed(Campaign campaign, String line) {
        StringBuilder text = new StringBuilder();
        Console.run(campaign, Request.of(line), each -> text.append(each).append('\n'));
        return text.toString();
    }

    /** A typed line, a button's line, or a filled form. */
    private void command(Context request) throws IOException {
        FormData form = FormData.form(request);
        String line = form.has("verb")
                ? VerbForm.line(Usages.named(form.get("verb")), form, web.world(request))
                // The key that opens the command bar is often pressed when it is open already.
                : form.get("line").replaceFirst("^/+", "");
        List<String> words =
                Words.split(Words.literal(line)).stream().map(Words.Word::text).toList();
        if (words.isEmpty()) {
            throw new Refusal("There is no command here.", "Type one, like: advance 1h");
        }
        String rest = String.join(" ", words.subList(1, words.size()));
        switch (UserText.key(words.get(0))) {
            case "odds" -> request.header(NEXT, oddsLink(words.subList(1, words.size())));
            case "compare" -> request.header(NEXT, compareLink(words.subList(1, words.size())));
            case "hazards" -> request.header(NEXT, Html.link("hazards", "q", rest));
            case "export" ->
                request.header(
                        NEXT, Html.link("download", "what", UserText.key(rest).endsWith("csv") ? "party" : "campaign"));
            case "help" ->
                request.result(Usages.find(rest)
                        .map(verb -> verb.summary() + " Example: " + verb.example(OwnWords.of(web.world(request))))
                        .orElse("More, on the Table page, lists every command. help COMMAND gives an example."));
            case "status" -> print(request, line);
            case "log", "recover" -> {
                if (rest.isEmpty()) {
                    request.header(NEXT, "log");
                } else if (UserText.key(words.get(0)).equals("log")) {
                    print(request, line);
                } else {
                    play(request, Request.of(line));
                }
            }
            case "roll" -> {
                Dice dice = Dice.parse(rest);
                request.result(dice + ": "
                        + new SeededDice(new SecureRandom().nextLong())
                                .roll(dice)
                                .total());
            }
            default -> {
                // Only someone at this machine may name its files.
                boolean here =
                        InetAddress.getByName(request.req().getRemoteAddr()).isLoopbackAddress();
                play(request, here ? Request.of(line) : withoutFiles(line));
            }
        }
    }

    private void print(Context request, String line) {
        request.result(printed(web.view(request).whole("That"), line));
    }

    /** The same question that these words ask in a terminal. */
    private static String oddsLink(List<String> words) {
        List<String> commands = words.stream()
                .filter(word -> !word.equalsIgnoreCase("--until-clear"))
                .toList();
        boolean untilClear = commands.isEmpty() || commands.size() < words.size();
        return Html.link(
                "odds", "ask", "party", "lines", WhatIf.lines(commands), "until-clear", untilClear ? "" : "no");
    }

    /** Each word is a plan, with semicolons between its commands. */
    private static String compareLink(List<String> words) {
        List<String> plans = words.stream()
                .filter(word -> !word.equalsIgnoreCase("--until-clear"))
                .toList();
        boolean untilClear = plans.isEmpty() || plans.size() < words.size();
        return plans.stream()
                .map(plan ->
                        Html.link("", "plan-lines", WhatIf.lines(List.of(plan))).replace('?', '&'))
                .collect(Collectors.joining(
                        "", Html.link("odds", "ask", "compare", "until-clear", untilClear ? "" : "no"), ""));
    }

    public static Request withoutFiles(String line) {
        return withoutFiles(List.of(line));
    }

    public static Request withoutFiles(List<String> lines) {
        return new Request(String.join("; ", lines), lines, OptionalLong.empty(), name -> {
            throw new Refusal(WebContext.WHY_NO_FILES);
        });
    }

    /** Executes a request, tied to this revision if one is given. */
    public static CommandResult carryOut(CampaignView view, Request request, OptionalLong revision) {
        return view.execute(revision.isPresent() ? request.at(revision.getAsLong()) : request);
    }

    private void example(Context request) {
        if (!web.world(request).creatures().isEmpty()) {
            throw new Refusal("The example is for an empty campaign, and this one has a party.");
        }
        GameSystem game = Games.usual(web.world(request).rules());
        play(
                request,
                (FormData.form(request).has("journey") ? Example.journey(game) : Example.of(game))
                        .orElseThrow(() ->
                                new Refusal("There is no example for " + game.title() + ".", "Choose another game."))
                        .request());
    }

    /** Plays a change at the revision that it names, or else at the one that its page showed. */
    public void play(Context request, Request change) {
        OptionalLong revision = change.revision().isPresent()
                ? change.revision()
                : FormData.form(request).count("revision");
        CommandReply.send(request, carryOut(web.view(request), change, revision));
    }
}
