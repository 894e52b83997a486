package peril.app.web.campaigns;

import java.nio.file.Path;
import peril.app.campaign.Campaign;
import peril.app.campaign.folder.DataFolder;

/** The program that serves the table, as its Campaigns page sees it. */
public interface Host {
    DataFolder folder();

    /** The campaign that is open. */
    Path file();

    /** What went wrong as Peril started, until the GM has chosen a campaign; usually empty. */
    String trouble();

    /** Serves this campaign in place of the open one, and gives the path of its table. If it fails, nothing changes. */
    String open(Path file);

    /** As {@link #open}, for a campaign that has just been made. */
    String openNew(Campaign campaign);

    /** Renames the open campaign, if that is still {@code from}, and gives the path of its table. */
    String rename(Path from, Path file);

    void quit();
}
