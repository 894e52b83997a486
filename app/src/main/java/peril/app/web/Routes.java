package peril.app.web;

import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.POST;

import io.javalin.http.Handler;
import java.util.List;
import peril.app.web.campaigns.CampaignRoutes;
import peril.app.web.campaigns.Host;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.dialogs.Dialogs;
import peril.app.web.files.FileRoutes;
import peril.app.web.hazards.HazardRoutes;
import peril.app.web.hazards.HomebrewRoutes;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.WebContext;
import peril.app.web.journey.JourneyRoutes;
import peril.app.web.layout.GmPages;
import peril.app.web.log.CorrectionDialogs;
import peril.app.web.log.LogRoutes;
import peril.app.web.odds.OddsRoutes;
import peril.app.web.party.HouseRuleRoutes;
import peril.app.web.party.PartyRoutes;
import peril.app.web.party.SharingRoutes;
import peril.app.web.party.SheetRoutes;
import peril.app.web.player.PlayerPage;
import peril.app.web.ports.Ports;
import peril.app.web.remedies.RemedyRoutes;
import peril.app.web.road.RoadRoutes;
import peril.app.web.table.TableRoutes;

/** Every address that the table answers. A new screen adds its page to the menu and declares its routes here. */
final class Routes {
    private Routes() {}

    static AccessControl of(WebContext web, Host host, Ports ports, Handler stranger) {
        AccessControl routes = new AccessControl(web, stranger);
        new GmPages(
                        web,
                        List.of(
                                TableRoutes.PAGE,
                                OddsRoutes.PAGE,
                                HazardRoutes.PAGE,
                                PartyRoutes.page(),
                                LogRoutes.PAGE,
                                HomebrewRoutes.PAGE))
                .declare(routes);
        new TableRoutes(web).declare(routes);
        new LogRoutes(web).declare(routes);
        PartyRoutes.declare(routes, web);
        new SharingRoutes(web, ports, host.folder().settings()).declare(routes);
        new CampaignRoutes(web, host).declare(routes);
        new PlayerPage(web).declare(routes);
        Dialogs dialogs = new Dialogs(web);
        dialogs.declare(routes);
        CommandRoutes commands = new CommandRoutes(web);
        commands.declare(routes);
        new SheetRoutes(web, commands).declare(routes, dialogs);
        new JourneyRoutes(web, commands).declare(routes, dialogs);
        new RoadRoutes(web, commands).declare(routes, dialogs);
        new CorrectionDialogs(web, commands).declare(routes, dialogs);
        new OddsRoutes(web).declare(routes);
        new RemedyRoutes(web).declare(routes);
        new HazardRoutes(web).declare(routes);
        new HomebrewRoutes(web).declare(routes);
        new FileRoutes(web).declare(routes, dialogs);
        new HouseRuleRoutes(web).declare(routes, dialogs);
        routes.gmSends(
                "cancel",
                request -> web.oddsExecutor.cancel(FormData.form(request).get("page")));

        Api api = new Api(web);
        routes.api(GET, "state", api::state);
        routes.api(POST, "command", api::command);
        routes.api(POST, "odds", api::odds);
        return routes;
    }
}
