package peril.app.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import peril.app.views.json.StatusJson;
import peril.app.web.AtTheServer;
import peril.app.web.commands.CommandRoutes;

class GroupDueTest extends AtTheServer {
    private List<String> due() {
        return DueEvent.in(table.campaign.snapshot().world()).stream()
                .map(DueEvent::toString)
                .toList();
    }

    @Test
    void theTerminalAndTheJsonListWeatherAndMeals() {
        table.play("weather party mountain-winter", "give Doc water --count 1");
        for (String said : List.of(
                CommandRoutes.printed(table.campaign, "status"),
                CommandRoutes.printed(table.campaign, "status Scout"),
                String.valueOf(StatusJson.of(table.campaign.snapshot()).get("due")))) {
            assertThat(said)
                    .containsSubsequence(
                            "Night falls for party",
                            "in 10 hours",
                            "Day breaks for party",
                            "A meal for party: 2 water (1 short), in 22 hours");
        }
    }

    @Test
    void aMealIsDueOnlyIfItTakesFromAStoreOrSomeoneMissesIt() {
        table.play("give Doc food --count 9", "give party food --count plenty");
        assertThat(due()).isEmpty();
        table.play("rations Doc none");
        assertThat(due()).containsExactly("A meal for party: someone goes without, in 22 hours");
    }

    @Test
    void theDeadHaveNoWeather() {
        table.play("weather party mountain-winter", "set all --status dead");
        assertThat(due()).isEmpty();
    }

    @Test
    void theMiddayHeatIsListedWhileItCanHarm() {
        table.play("weather party --day 105F --night 60F");
        assertThat(due()).startsWith("The hours of heat begin for party: 105 F, in 4 hours");

        table.play("advance to 12:30");
        assertThat(due()).contains("The hours of heat end for party, in 3 hours 30 minutes");

        table.play("weather party --day 70F --night 60F");
        assertThat(due()).noneMatch(line -> line.contains("heat"));
    }

    @Test
    void aDailyShelterIsListedOnceForAllWhoShareIt() {
        table.play("shelter party --daily 20:00-06:00", "shelter Doc --daily 07:00-09:00");
        assertThat(due())
                .containsExactly(
                        "Daily shelter ends for Doc, in 1 hour", "Daily shelter begins for party, in 12 hours");
    }

    @Test
    void aShelterThatRunsOutFirstNeverBegins() {
        table.play("shelter party --daily 20:00-06:00 --for 2h");
        assertThat(due()).isNotEmpty().noneMatch(line -> line.contains("begins"));
    }
}
