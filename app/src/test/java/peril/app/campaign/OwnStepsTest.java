package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import peril.app.campaign.store.CampaignFile;

class OwnStepsTest extends AtTheTable {
    @Test
    void aReleaseOwnsOnlyTheStepsSinceAnotherLastPlayed() {
        try (CampaignFile file = CampaignFile.open(gm.file())) {
            file.writing(journal -> {
                OwnSteps older = new OwnSteps(journal, "3.0.0");
                OwnSteps newer = new OwnSteps(journal, "3.1.0");
                OwnSteps unpackaged = new OwnSteps(journal, null);
                older.added(4);
                older.added(5);
                assertThat(older.first()).isEqualTo(4);
                assertThat(newer.first()).isEqualTo(Long.MAX_VALUE);

                newer.added(6);
                older.added(7);
                assertThat(older.first()).isEqualTo(7);

                unpackaged.added(8);
                assertThat(older.first()).isEqualTo(Long.MAX_VALUE);
                assertThat(unpackaged.first()).isEqualTo(Long.MAX_VALUE);
                return true;
            });
        }
    }
}
