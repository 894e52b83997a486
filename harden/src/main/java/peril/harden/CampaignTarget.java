package peril.harden;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.app.campaign.Campaign;
import peril.app.campaign.Request;
import peril.app.campaign.line.Usages;
import peril.app.views.GmView;
import peril.app.views.PlayerView;

/** Lines typed at a saved campaign, which must then open as it was left. */
abstract class CampaignTarget implements Target {
    private static final Path FILE = Path.of("fuzz.campaign");
    private static final byte[] PARTY = "Name,HP\nDoc,9\nScout,30".getBytes(UTF_8);
    private static final int MOST_LINES = 12;

    abstract List<String> lines(byte[] input);

    static final class Mistyped extends CampaignTarget {
        /** Each command's example in the middle of an evening, with real dice and without. */
        @Override
        public List<byte[]> seeds() {
            return Target.bytes(Usages.ALL.stream()
                    .flatMap(usage -> Stream.of(
                            "expose Scout anthrax --no-save\nexpose all cold --temp 0F --for 3h\nadvance 2d\n"
                                    + usage.example() + "\ncontinue\nreroll 2\nundo\nstrike 3",
                            "dice Scout all\nexpose Scout drowning\nadvance 2min\nanswer Scout 3\n" + usage.example()
                                    + "\nanswer --all\nboost 1 1d6\namend 3 expose all smoke")));
        }

        @Override
        List<String> lines(byte[] input) {
            return new String(input, UTF_8).lines().limit(MOST_LINES).toList();
        }
    }

    /** Journeys with real dice and second thoughts. */
    static final class WellFormed extends CampaignTarget {
        @Override
        public List<byte[]> seeds() {
            return Target.noise();
        }

        @Override
        List<String> lines(byte[] input) {
            return Phrases.lines("TYPED", input);
        }
    }

    @Override
    public void read(byte[] input) throws IOException {
        GmView left;
        Files.deleteIfExists(FILE);
        try (Campaign campaign = Campaign.create(FILE, 1)) {
            campaign.execute(Request.of("party", Phrases.PARTY.lines().toList()));
            lines(input).forEach(line -> type(campaign, line));
            left = GmView.of(campaign.snapshot());
            Fuzz.allowingRefusal(() -> PlayerView.of(campaign, "Scout"));
        }
        try (Campaign campaign = Campaign.open(FILE)) {
            Fuzz.check(GmView.of(campaign.snapshot()).equals(left), "a campaign opens as it was left");
        }
    }

    private static void type(Campaign campaign, String line) {
        long before = campaign.revision();
        if (!Fuzz.allowingRefusal(() -> campaign.execute(Request.of(line).with(Map.of("party.csv", PARTY))))) {
            Fuzz.check(campaign.revision() == before, "a refusal changes nothing");
        }
    }
}
