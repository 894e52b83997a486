package peril.app.cli.serve;

import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import peril.app.campaign.Campaign;
import peril.app.campaign.folder.CampaignName;
import peril.app.campaign.folder.DataFolder;
import peril.app.campaign.store.CampaignFiles;
import peril.app.web.http.Links;
import peril.text.Refusal;

/**
 * The campaign with which the table starts.
 *
 * @param isNew whether it has just been made
 * @param trouble why it is not the one that the GM last chose; usually empty
 */
record FirstCampaign(Campaign campaign, boolean isNew, String trouble) {
    private static final String SPARE = "New campaign";

    static FirstCampaign open(Path file) {
        return new FirstCampaign(Campaign.open(file), false, "");
    }

    static FirstCampaign create(Path file) {
        Campaign campaign = Campaign.create(file);
        try {
            // A deleted campaign of this name may have left its links.
            new Links(file).revokeAll();
        } catch (UncheckedIOException e) {
            campaign.close();
            throw e;
        }
        return new FirstCampaign(campaign, true, "");
    }

    /** The one that was last chosen on the web, or else the folder's first. */
    static FirstCampaign usual(DataFolder folder) {
        folder.made();
        Path file = folder.chosen().orElse(folder.first());
        if (Files.exists(file)) {
            return open(file);
        }
        boolean neverPlayed =
                folder.chosen().isEmpty() && CampaignFiles.backupsOf(file).isEmpty();
        return neverPlayed ? create(file) : instead(folder, file + " is not there any more.");
    }

    /**
     * Opens another campaign in place of one that failed, so that the GM has a page from which to restore or choose
     * one.
     */
    static FirstCampaign instead(DataFolder folder, String why) {
        FirstCampaign spare = spare(folder);
        return new FirstCampaign(
                spare.campaign,
                spare.isNew,
                "Your last campaign could not be opened, so \"" + CampaignName.of(spare.campaign.file())
                        + "\" is on the table in its place. " + why);
    }

    private static FirstCampaign spare(DataFolder folder) {
        Path file = CampaignName.in(folder.made(), SPARE);
        try {
            return Files.exists(file) ? open(file) : create(file);
        } catch (Refusal unfitToo) {
            return create(folder.freeFile(SPARE, "spare"));
        }
    }
}
