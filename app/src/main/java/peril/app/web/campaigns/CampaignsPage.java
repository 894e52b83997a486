package peril.app.web.campaigns;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import peril.app.campaign.folder.DataFolder;
import peril.app.campaign.folder.SavedCampaign;

/** What the Campaigns page shows. The first campaign is the one that is open. */
record CampaignsPage(List<SavedCampaign> campaigns, DataFolder folder, String trouble, ZonedDateTime now) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm", Locale.ENGLISH);
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM yyyy", Locale.ENGLISH);

    static CampaignsPage of(Host host) {
        return new CampaignsPage(
                host.folder().campaigns(host.file()),
                host.folder(),
                host.trouble(),
                ZonedDateTime.now(ZoneId.systemDefault()));
    }

    SavedCampaign open() {
        return campaigns.get(0);
    }

    List<SavedCampaign> others() {
        return campaigns.subList(1, campaigns.size());
    }

    /** When it was played, and where it is if that is not the campaigns' folder. */
    String about(SavedCampaign campaign) {
        return campaign.played()
                        .map(at -> "Last played " + when(at) + ".")
                        .orElse("Its file is gone, but it has a backup.")
                + (folder.holds(campaign.file())
                        ? ""
                        : " It is kept in " + campaign.file().getParent() + ".");
    }

    String about(SavedCampaign.Backup backup) {
        return "From " + when(backup.made())
                + switch (backup.kind()) {
                    case ROLLING -> "";
                    case FORMAT -> ", before an upgrade";
                    case EARLIER -> ", of an earlier campaign with this name";
                    case RESCUED -> ", rescued when the file was lost or replaced";
                };
    }

    private String when(Instant instant) {
        ZonedDateTime then = instant.atZone(now.getZone());
        LocalDate day = then.toLocalDate();
        String named = day.equals(now.toLocalDate())
                ? "today"
                : day.plusDays(1).equals(now.toLocalDate()) ? "yesterday" : DAY.format(day);
        return named + " at " + TIME.format(then);
    }
}
