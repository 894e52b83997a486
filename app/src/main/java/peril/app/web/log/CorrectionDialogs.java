package peril.app.web.log;

import io.javalin.http.Context;
import java.util.function.Function;
import peril.app.campaign.Request;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.Roll;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.commands.WaitingRolls;
import peril.app.web.dialogs.Dialogs;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FieldRefusal;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.Secrets;
import peril.app.web.http.Template;
import peril.app.web.http.WebContext;
import peril.app.web.layout.ShownGroup;
import peril.dice.Dice;
import peril.script.syntax.Words;
import peril.text.Refusal;

/** The dialogs that change an earlier roll or command. Each acts on the one that it showed, or on none. */
public record CorrectionDialogs(WebContext web, CommandRoutes commands) {
    public void declare(AccessControl routes, Dialogs dialogs) {
        dialogs.design(
                request -> show(request, JtewhichRollGenerated::render, LoggedRoll.latest(web.campaign)),
                "boost",
                "reroll",
                "correct");
        dialogs.design(
                request -> show(
                        request,
                        JtewhichCommandGenerated::render,
                        LogEntry.latest(web.campaign, ShownGroup.usual(web.world()), Secrets.of(request))),
                "amend",
                "strike");
        routes.gmReads(
                "roll",
                request -> show(
                        request, JterollGenerated::render, LoggedRoll.find(web.campaign, FormData.query(request))));
        routes.gmReads("amend", request -> show(request, JteamendGenerated::render, command(FormData.query(request))));
        routes.gmSends("roll", request -> play(request, this::rollLine));
        routes.gmSends("amend", request -> play(request, this::commandLine));
    }

    private static <T> void show(Context request, Template.Of1<T> template, T value) {
        Secrets.of(request).checkShown("An earlier roll or command");
        Html.send(request, template, value);
    }

    private void play(Context request, Function<FormData, String> line) {
        commands.play(
                request,
                web.campaign.atOneMoment(
                        () -> Request.of(line.apply(FormData.form(request))).at(web.campaign.revision())));
    }

    private LogChunk command(FormData form) {
        return LogEntry.passage(web.campaign, form.count("passage").orElse(0));
    }

    private String rollLine(FormData form) {
        Roll roll = LoggedRoll.find(web.campaign, form).roll();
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

    private String commandLine(FormData form) {
        int number = command(form).command();
        if (form.get("do").equals("strike")) {
            return "strike " + number;
        }
        if (!form.has("LINE") || form.get("LINE").lines().count() > 1) {
            throw new FieldRefusal("LINE", "One command is needed here, on one line. To have none, strike it.");
        }
        return "amend " + number + " " + form.get("LINE");
    }
}
