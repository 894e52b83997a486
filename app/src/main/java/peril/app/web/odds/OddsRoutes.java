package peril.app.web.odds;

import io.javalin.http.Context;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.app.web.layout.GmPage;
import peril.games.Games;
import peril.world.World;

/** The Odds page, its answers, and the parts of its form that change shape. */
public record OddsRoutes(WebContext web) {
    public static final GmPage PAGE = GmPage.of(
                    "odds",
                    "Odds",
                    "o",
                    JtepageGenerated::render,
                    visit -> OddsPage.of(visit.query(), visit.snapshot()))
            .secret();

    static final String WHAT = "The Odds page";

    public void declare(AccessControl routes) {
        routes.gmSends(
                "odds",
                web.secret(WHAT, request -> web.preview(request, page(request, FormData.form(request))::answer)));
        routes.gmSends("odds-options", web.secret(WHAT, this::options));
        routes.gmSends("odds-game", web.secret(WHAT, this::game));
        routes.gmSends(
                "odds-question",
                web.secret(
                        WHAT,
                        request -> Html.send(
                                request,
                                JteinputsGenerated::render,
                                page(request, FormData.form(request)).inputs())));
        new PlanRoutes(web).declare(routes);
    }

    private OddsPage page(Context request, FormData form) {
        return OddsPage.of(form, web.view(request).snapshot());
    }

    /** Another hazard starts from its own defaults. The question stays, if it can be asked of that hazard. */
    private void options(Context request) {
        FormData form = FormData.form(request);
        Html.reply(
                request,
                Html.render(
                                JteoptionsGenerated::render,
                                OneHazard.of(only(form, "hazard", OneHazard.GAME), web.world(request)))
                        + Html.render(
                                JteinputsGenerated::render, page(request, form).inputs()));
    }

    /** Another game has other stats, hazards and outcomes. The hazard stays if that game has it. */
    private void game(Context request) {
        FormData form = FormData.form(request);
        World world = web.world(request);
        boolean stays =
                OneHazard.isOffered(form.get("hazard"), Games.named(form.get(OneHazard.GAME)), world.rulebook());
        FormData kept = only(form, "ask", OneHazard.GAME);
        kept = form.has(TuneQuestion.GOAL) ? kept.with(TuneQuestion.GOAL, form.get(TuneQuestion.GOAL)) : kept;
        OddsPage page = page(request, stays ? kept.with("hazard", form.get("hazard")) : kept);
        Html.reply(
                request,
                Html.render(JteoneHazardGenerated::render, OneHazard.of(page.form(), world))
                        + Html.render(JteinputsGenerated::render, page.inputsAfter(form)));
    }

    private static FormData only(FormData form, String... names) {
        return new FormData(Stream.of(names).collect(Collectors.toMap(name -> name, form::all)));
    }
}
