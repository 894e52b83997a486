package peril.app.web.remedies;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.Served.ok;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import peril.app.campaign.Snapshot;
import peril.app.web.AtTheServer;
import peril.app.web.Forms;
import peril.app.web.Served;
import peril.app.web.http.Outlooks;

class RemediesTest extends AtTheServer {
    private String remedies(String who) {
        return Forms.text(ok(Served.post(table.gm("remedy-odds"), "who", who)));
    }

    @Test
    void whatIsInTheGroupsStoresComesBestFirst() {
        table.play(
                "add Trader --hp 9 --group town --treat-injury 12 --treat-ranks 9",
                "give Trader buffout --count 3",
                "give Doc stimpak --count 2",
                "give Doc rad-x --count 1",
                "use Doc rad-x",
                "damage Scout 25");
        assertThat(remedies("Scout"))
                .containsSubsequence("Stimpak In store: 2", "First aid", "Bed rest")
                .doesNotContain("Buffout", "Rad x", "Trader", "Shelter");
    }

    @Test
    void whatIsBeingDoneAlreadyIsNotOffered() {
        table.play(
                "set Doc --treat-injury 9 --treat-ranks 6",
                "weather party --day 40F --night 30F",
                "expose Scout anthrax --no-save");
        assertThat(remedies("Scout")).contains("Doc's care", "Bed rest", "First aid", "Shelter");
        table.play("treat Scout --by Doc", "rest Scout bed", "aid Scout", "shelter Scout");
        assertThat(remedies("Scout")).contains("Nothing more is at hand");
    }

    @Test
    void leavingTheColdIsOfferedUnlessTheWeatherWouldBringItBack() {
        table.play("expose Scout cold --temp -20F --for 12h");
        assertThat(remedies("Scout")).containsSubsequence("An end to Cold", "Bed rest");
        table.play("end Scout cold", "weather party --day 20F --night 20F");
        assertThat(remedies("Scout")).contains("Shelter").doesNotContain("An end to");
    }

    @Test
    void onlyThoseOnSomeScreenAreWorkedOut() throws InterruptedException {
        table.play("add Villager --count 30 --group town --hp 6", "damage Scout 25");
        Snapshot now = table.campaign.snapshot();
        Semaphore found = new Semaphore(0);
        try (Outlooks outlooks = new Outlooks(found::release)) {
            outlooks.of(now, List.of("Scout"));
            found.acquire();
            Map<String, Outlooks.Figure> known = outlooks.of(now, List.of("Scout", "Villager 1"));
            assertThat(known).containsOnlyKeys("Scout");
            assertThat(known.get("Scout").outlook().dead()).isPositive();
            while (!outlooks.of(now, List.of("Villager 1")).containsKey("Villager 1")) {
                found.acquire();
            }
            assertThat(outlooks.of(now, List.of("Scout")).get("Scout").fresh()).isTrue();
        }
    }

    @Test
    void nobodyWhoIsDyingIsOfferedAsAHelper() {
        table.play("set Doc --treat-injury 9 --treat-ranks 6", "damage all 25");
        assertThat(remedies("Scout")).contains("Bed rest").doesNotContain("care", "First aid");
    }

    @Test
    void gettingFreeOfATrapOrAMonsterIsOffered() {
        table.play("add Lia --system 5e --hp 20", "expose Lia falling-net --no-save");
        assertThat(remedies("Lia")).contains("An end to Falling net", "If they can be cured or freed");
    }
}
