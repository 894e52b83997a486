package peril.app.web.http;

import io.javalin.http.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import peril.app.campaign.Campaign;
import peril.app.campaign.CommandResult;
import peril.app.campaign.Request;
import peril.hazard.Creature;
import peril.odds.Precision;
import peril.script.StartingPoint;
import peril.script.verbs.line.LineContext;
import peril.world.World;

/** What all pages share: the campaign, who may come in, and the work that goes on behind the screen. */
public final class WebContext implements AutoCloseable {
    public static final String WHY_NO_FILES =
            "A file cannot be named from here. Upload it on the Party or Hazards page, or use a terminal.";
    public static final LineContext NO_FILES = LineContext.withoutFiles(WHY_NO_FILES, false);

    public final Campaign campaign;
    public final CampaignLinks links;
    public final Address address;
    final Consumer<Throwable> faults;
    public final Live live;
    public final Outlooks outlooks;
    public final OddsExecutor oddsExecutor = new OddsExecutor();

    public WebContext(Campaign campaign, Links links, Address address, Consumer<Throwable> faults) {
        this.campaign = campaign;
        this.links = new CampaignLinks(links, campaign);
        campaign.watch();
        this.address = address;
        this.faults = faults;
        this.live = new Live(campaign::revision, faults);
        this.outlooks = new Outlooks(live::poke);
    }

    public World world() {
        return campaign.snapshot().world();
    }

    public StartingPoint startingPoint() {
        return campaign.snapshot().startingPoint();
    }

    public CommandResult execute(Request request) {
        CommandResult outcome = campaign.execute(request);
        live.poke();
        return outcome;
    }

    public Map<String, String> playerLinks(World world) {
        List<Creature> party = world.characters();
        List<String> tokens = links.players(party.stream().map(Creature::id).toList());
        String origin = address.forPlayers();
        Map<String, String> found = new LinkedHashMap<>();
        for (int i = 0; i < party.size(); i++) {
            found.put(party.get(i).name(), origin + AccessControl.playerPath(tokens.get(i)));
        }
        return found;
    }

    /**
     * Answers with odds, which may take long. A page asks for rough ones first, and is told if it should ask again. Its
     * next question, or its Cancel button, ends the work.
     */
    public void preview(Context request, Function<Precision, OddsPreview> odds) throws Exception {
        if (Secrets.of(request).hidden()) {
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
