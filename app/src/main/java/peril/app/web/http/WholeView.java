package peril.app.web.http;

import io.javalin.http.ConflictResponse;
import java.util.Optional;
import java.util.function.Supplier;
import peril.app.campaign.Campaign;
import peril.app.campaign.CommandResult;
import peril.app.campaign.Request;
import peril.app.campaign.Snapshot;
import peril.app.views.DayReport;
import peril.text.Refusal;

/** The campaign with every secret, for the GM's eyes and for programs. */
record WholeView(Campaign campaign, Live live) implements CampaignView {
    @Override
    public Snapshot snapshot() {
        return campaign.snapshot();
    }

    @Override
    public Optional<Campaign> whole() {
        return Optional.of(campaign);
    }

    @Override
    public String draw(Supplier<String> page) {
        return page.get();
    }

    @Override
    public Optional<DayReport> dayReport(String group) {
        return campaign.atOneMoment(() -> DayReport.of(campaign, group));
    }

    @Override
    public Optional<String> fileNotice() {
        return campaign.fileNotice();
    }

    @Override
    public CommandResult execute(Request request) {
        try {
            CommandResult result = campaign.execute(request);
            live.poke();
            return result;
        } catch (Refusal refusal) {
            throw campaign.isStale(request) ? new ConflictResponse(refusal.getMessage()) : refusal;
        }
    }

    @Override
    public void letPlayersKeepHitPoints(boolean allowed) {
        campaign.letPlayersKeepHitPoints(allowed);
        live.poke();
    }
}
