package peril.app.web.http;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.Campaign;
import peril.app.campaign.CommandResult;
import peril.app.campaign.Request;
import peril.app.campaign.Snapshot;
import peril.app.views.DayReport;
import peril.play.Event;

/** The campaign as the players of the group on screen know it. */
public final class RedactedView implements CampaignView {
    private final RedactedCampaign campaign;
    private final String group;

    /** {@code group} is the one that the page asks for, and may be empty. */
    RedactedView(RedactedCampaign campaign, String group) {
        this.campaign = campaign;
        this.group = group;
    }

    @Override
    public Snapshot snapshot() {
        return campaign.snapshot(group);
    }

    @Override
    public Optional<Campaign> whole() {
        return Optional.empty();
    }

    @Override
    public String draw(Supplier<String> page) {
        return campaign.atOneMoment(page);
    }

    /** It is that of the group on screen, whichever is asked for. */
    @Override
    public Optional<DayReport> dayReport(String asked) {
        return campaign.dayReport(group);
    }

    @Override
    public Optional<String> fileNotice() {
        return campaign.fileNotice();
    }

    @Override
    public CommandResult execute(Request request) {
        return campaign.execute(request, group);
    }

    @Override
    public void letPlayersKeepHitPoints(boolean allowed) {
        campaign.letPlayersKeepHitPoints(allowed);
    }

    /** What the group's players were told, newest first, after skipping so many lines. {@code who} may be empty. */
    public List<Event> told(String who, int skipped, int most) {
        return campaign.told(group, who, skipped, most);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RedactedView that && group.equals(that.group);
    }

    @Override
    public int hashCode() {
        return group.hashCode();
    }
}
