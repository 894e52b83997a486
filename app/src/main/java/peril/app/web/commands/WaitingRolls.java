package peril.app.web.commands;

import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import peril.app.campaign.Request;
import peril.app.campaign.Snapshot;
import peril.app.campaign.history.PendingRoll;
import peril.app.web.http.FormData;
import peril.app.web.http.WebContext;
import peril.dice.Dice;
import peril.script.syntax.Words;
import peril.text.Refusal;

/** Answers to waiting rolls. Each carries its roll's ticket, so another player's answer does not make it stale. */
public record WaitingRolls(WebContext web) {
    /** The GM's grid. */
    void answer(Context request) {
        FormData form = FormData.form(request);
        Snapshot snapshot = web.view(request).snapshot();
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < form.all("ticket").size(); i++) {
            if (!form.get("shown", i).isEmpty()) {
                String who = form.get("who", i);
                PendingRoll roll = find(snapshot, who, form.get("ticket", i))
                        .orElseThrow(() -> new ConflictResponse(
                                who + "'s roll was answered meanwhile, so nothing typed here was used."));
                lines.add(line(roll, shown(roll.question().dice(), form, i)));
            }
        }
        boolean typed = !lines.isEmpty();
        if (form.has("rest")) {
            lines.add((typed ? lines.remove(lines.size() - 1) : "answer")
                    + (form.get("rest").equals("all") ? " --all" : " --rest"));
        } else if (!typed) {
            throw new Refusal("No roll is typed.", "Type what a die shows, or have Peril roll the rest.");
        }
        CommandReply.send(
                request,
                CommandRoutes.carryOut(
                        web.view(request), request(lines), typed ? OptionalLong.empty() : form.count("revision")));
    }

    private static Optional<PendingRoll> find(Snapshot snapshot, String who, String ticket) {
        return snapshot.waiting().stream()
                .filter(roll -> roll.who().equals(who) && roll.ticket().equals(ticket))
                .findFirst();
    }

    /** The number typed for a roll, which its dice must be able to show. */
    public static int shown(Dice dice, FormData form, int index) {
        return form.read("shown", index, typed -> dice.shown(typed, "A roll of " + dice));
    }

    public static String line(PendingRoll roll, int shown) {
        return "answer " + Words.quote(roll.who()) + " " + shown + " --ask " + roll.ticket();
    }

    /** The request's label, which undo shows, leaves out the tickets. */
    public static Request request(List<String> lines) {
        return Request.of(String.join("; ", lines).replaceAll(" --ask [^ ;]+", ""), lines);
    }
}
