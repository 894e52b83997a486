package peril.app.web.http;

import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.websocket.WsContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import peril.app.campaign.Campaign;
import peril.hazard.Creature;
import peril.odds.Precision;
import peril.script.verbs.line.LineContext;
import peril.world.World;

/** What all pages share: the campaign, who may come in, and the background work. */
public final class WebContext implements AutoCloseable {
    public static final String WHY_NO_FILES =
            "A file cannot be named from here. Upload it on the Party or Hazards page, or use a terminal.";
    public static final LineContext NO_FILES = LineContext.withoutFiles(WHY_NO_FILES, false);

    private static final String COOKIE = "secrets";
    private static final String HIDDEN = "hidden";

    /** Routes reach it only through {@link #view} and {@link #player}. */
    final Campaign campaign;

    private final RedactedCampaign redacted;
    public final CampaignLinks links;
    private final Supplier<Sharing> sharing;
    final Consumer<Throwable> faults;
    public final Live live;
    public final Outlooks outlooks;
    public final OddsExecutor oddsExecutor = new OddsExecutor();

    public WebContext(Campaign campaign, Links links, Supplier<Sharing> sharing, Consumer<Throwable> faults) {
        this.campaign = campaign;
        this.links = new CampaignLinks(links, campaign, sharing);
        campaign.watch();
        this.sharing = sharing;
        this.faults = faults;
        this.live = new Live(campaign::revision, faults);
        this.outlooks = new Outlooks(live::poke);
        this.redacted = new RedactedCampaign(campaign, live);
    }

    public Sharing sharing() {
        return sharing.get();
    }

    /** The campaign as this request of the GM's may see it. Its address names the group that is on screen. */
    public CampaignView view(Context request) {
        return view(hidesSecrets(request), FormData.query(request));
    }

    public CampaignView view(WsContext socket) {
        return view(HIDDEN.equals(socket.cookie(COOKIE)), new FormData(socket.queryParamMap()));
    }

    private CampaignView view(boolean hidden, FormData query) {
        return hidden ? new RedactedView(redacted, query.get("group")) : new WholeView(campaign, live);
    }

    /** Requests to the API never hide secrets, whatever cookie they have, since the players cannot see a program. */
    private static boolean hidesSecrets(Context request) {
        return HIDDEN.equals(request.cookie(COOKIE)) && !request.path().startsWith(AccessControl.API);
    }

    public World world(Context request) {
        return view(request).world();
    }

    /** The same route, refused while secrets are hidden. */
    public Handler secret(String what, Handler route) {
        return request -> {
            view(request).checkShown(what);
            route.handle(request);
        };
    }

    /** The campaign as the player of the character with this id may see it. */
    public PlayerAccess player(String id) {
        return new PlayerAccess(campaign, live, id);
    }

    public Map<String, String> playerLinks(World world) {
        List<Creature> party = world.characters();
        List<String> tokens = links.players(party.stream().map(Creature::id).toList());
        String origin = sharing().forPlayers();
        Map<String, String> found = new LinkedHashMap<>();
        for (int i = 0; i < party.size(); i++) {
            found.put(party.get(i).name(), origin + AccessControl.playerPath(tokens.get(i)));
        }
        return found;
    }

    /**
     * Answers with odds, which may be slow. A page asks for rough ones first, and is told if it should ask again.
     * Its next question, or its Cancel button, ends the work.
     */
    public void preview(Context request, Function<Precision, OddsPreview> odds) throws Exception {
        if (hidesSecrets(request)) {
            Html.send(request, JtehiddenOddsGenerated::render);
            return;
        }
        FormData form = FormData.form(request);
        Precision precision = form.has("rough") ? Precision.ROUGH : Precision.USUAL;
        OddsPreview preview = oddsExecutor.answer(form.get("page"), () -> odds.apply(precision));
        if (precision == Precision.ROUGH && !preview.exact()) {
            request.header("Peril-Rough", "yes");
        }
        Html.reply(request, preview.html());
    }

    @Override
    public void close() {
        live.close(); // First, as an update under way may still ask for outlooks.
        outlooks.close();
        oddsExecutor.close();
    }
}
