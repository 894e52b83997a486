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
}
