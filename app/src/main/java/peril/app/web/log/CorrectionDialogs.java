package peril.app.web.log;

import io.javalin.http.Context;
import java.util.function.BiFunction;
import peril.app.campaign.Campaign;
import peril.app.campaign.Request;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.Roll;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.commands.WaitingRolls;
import peril.app.web.dialogs.Dialogs;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.dice.Dice;
import peril.script.syntax.Words;
import peril.text.Refusal;

/** The dialogs that change an earlier roll or command. Each acts on the one that it showed, or on none. */
public record CorrectionDialogs(WebContext web, CommandRoutes commands) {
    public void declare(AccessControl routes, Dialogs dialogs) {
        dialogs.design(
                request -> Html.send(request, JtewhichRollGenerated::render, LoggedRoll.latest(history(request))),
                "boost",
                "reroll",
                "correct");
        dialogs.design(
                request -> Html.send(request, JtewhichCommandGenerated::render, LogEntry.latest(history(request))),
                "amend",
                "strike");
        routes.gmReads(
                "roll",
                request -> Html.send(
                        request, JterollGenerated::render, LoggedRoll.find(history(request), FormData.query(request))));
        routes.gmReads(
                "amend",
                request -> Html.send(
                        request, JteamendGenerated::render, command(history(request), FormData.query(request))));
        routes.gmSends("roll", request -> play(request, this::rollLine));
        routes.gmSends("amend", request -> play(request, this::commandLine));
    }

    private Campaign history(Context request) {
        return web.view(request).whole("An earlier roll or command");
    }

    private void play(Context request, BiFunction<Campaign, FormData, String> line) {
        Campaign campaign = history(request);
        commands.play(
                request,
                campaign.atOneMoment(() ->
                        Request.of(line.apply(campaign, FormData.form(request))).at(campaign.revision())));
    }

    private static LogChunk command(Campaign campaign, FormData form) {
        return LogEntry.passage(campaign, form.count("passage").orElse(0));
    }

    private String rollLine(Campaign campaign, FormData form) {
        Roll roll = LoggedRoll.find(campaign, form).roll();
        return switch (form.get("do")) {
            case "boost" ->
                "boost " + roll.number() + " "
                        + Words.quote(form.read("DICE", Dice::parse).toString());
            case "correct" ->
                "correct " + roll.number() + " "
                        + WaitingRolls.shown(roll.question().dice(), form, 0);
            case "reroll" -> "reroll " + roll.number();
            default -> throw new Refusal("A roll can be boosted, rolled again or corrected.", "Choose one.");
        };
    }

    private String commandLine(Campaign campaign, FormData form) {
        int number = command(campaign, form).command();
        if (form.get("do").equals("strike")) {
            return "strike " + number;
        }
        if (!form.has("LINE") || form.get("LINE").lines().count() > 1) {
            throw new Refusal("One command is needed here, on one line.", "To have none, strike it.").about("LINE");
        }
        return "amend " + number + " " + form.get("LINE");
    }
}
