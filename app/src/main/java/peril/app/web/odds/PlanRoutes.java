package peril.app.web.odds;

import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.campaign.Request;
import peril.app.campaign.Snapshot;
import peril.app.campaign.line.GameOptions;
import peril.app.campaign.line.Usages;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.forms.MarchLine;
import peril.app.web.forms.RestLines;
import peril.app.web.forms.VerbForm;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.pack.Catalog;
import peril.script.Script;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.World;

/** Building a plan step by step, and playing it. */
record PlanRoutes(WebContext web) {
    /** What a party might choose to do. Any other command can be typed. */
    private static final List<String> STEPS = List.of(
            "rest",
            "shelter",
            "rations",
            "use",
            "aid",
            "treat",
            "antidote",
            "end",
            "give",
            "take",
            "hand",
            "move",
            "weather",
            "light",
            "douse",
            "damage",
            "heal",
            "mingle",
            "advance");

    void declare(AccessControl routes) {
        routes.gmReads("odds-step", web.secret(OddsRoutes.WHAT, this::menu));
        routes.gmSends("odds-step", web.secret(OddsRoutes.WHAT, this::step));
        routes.gmSends("odds-steps", web.secret(OddsRoutes.WHAT, this::steps));
        routes.gmSends("play-plan", web.secret(OddsRoutes.WHAT, this::play));
    }

    private void menu(Context request) {
        Catalog catalog = Catalog.of(web.world(request));
        Html.send(
                request,
                JtestepMenuGenerated::render,
                STEPS.stream()
                        .map(Usages::named)
                        .filter(verb -> GameOptions.isOfUse(verb, catalog))
                        .toList());
    }

    /** The command that a filled dialog stands for. It is checked, and not played. */
    private void step(Context request) {
        FormData form = FormData.form(request);
        World world = web.world(request);
        String line = form.has("line")
                ? form.get("line")
                : form.has(MarchLine.GROUP)
                        ? MarchLine.of(form, world)
                        : form.has(RestLines.PRESSED)
                                ? String.join("\n", RestLines.of(form, world))
                                : VerbForm.line(Usages.named(form.get("verb")), form, world);
        try {
            line.lines().forEach(each -> Language.read(Words.split(each), world, WebContext.NO_FILES));
        } catch (Refusal refusal) {
            if (!isSound(form.get("earlier") + "\n" + line, world)) {
                throw refusal;
            }
        }
        request.result(line);
    }

    /** A step may rest on earlier ones, as the weather of a group that they make does. */
    private static boolean isSound(String lines, World world) {
        try {
            Script.parse("plan", lines, world, WebContext.NO_FILES);
            return true;
        } catch (Refusal unsound) {
            return false;
        }
    }

    private void steps(Context request) {
        FormData form = FormData.form(request);
        Snapshot snapshot = web.view(request).snapshot();
        Stream<PartyPlan> plans = form.all(Plans.LINES).isEmpty()
                ? Stream.of(PartyPlan.of(form, snapshot))
                : Plans.of(form, snapshot).columns().stream().map(Plans.Column::plan);
        Html.reply(
                request,
                plans.map(plan -> Html.render(JtestepsGenerated::render, plan)).collect(Collectors.joining()));
    }

    /** All of a plan or none, as one thing to undo, and only on the table for which its odds were worked out. */
    private void play(Context request) {
        FormData query = FormData.query(request);

        String commands = FormData.form(request).get("lines");
        Snapshot snapshot = web.view(request).snapshot();
        if (!query.count("at").equals(OptionalLong.of(snapshot.revision()))) {
            throw new ConflictResponse(
                    "The table has moved on since these odds, so nothing was played. Look at them again.");
        }
        Script.after(snapshot.startingPoint(), query.get("name"), commands, WebContext.NO_FILES);
        Request change = Request.of("Play " + query.get("name"), unbroken(commands))
                .with(Map.of())
                .at(snapshot.revision());
        try {
            new CommandRoutes(web).play(request, change);
        } catch (Refusal refusal) {
            throw refusal.map(
                    fault -> fault.after(
                            "Nothing was played, as this plan cannot be played in one go. Give its steps one by one. It came to this:"));
        }
        request.header(CommandRoutes.NEXT, "table");
    }

    /**
     * Adds {@code --through} to each advance but the last step. If time stopped earlier, the later steps would come
     * too soon.
     */
    private static List<String> unbroken(String commands) {
        List<List<Words.Word>> steps = commands.lines()
                .map(Words::split)
                .filter(words -> !words.isEmpty())
                .toList();
        List<String> lines = new ArrayList<>();
        for (List<Words.Word> words : steps) {
            boolean mayStop = lines.size() < steps.size() - 1
                    && UserText.key(words.get(0).text()).equals("advance")
                    && words.stream()
                            .noneMatch(word -> UserText.key(word.text()).equals("--through"));
            lines.add(Words.retype(words) + (mayStop ? " --through" : ""));
        }
        return lines;
    }
}
