package peril.journey;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.dice.SeededDice;

class WeatherTest {
    private final Table table = Table.with("add Scout --level 3 --hp 22 --fort 3");

    @ParameterizedTest
    @CsvSource({
        "d20, 31F, 08:30, cold",
        "d20, 32F, 08:30,",
        "d20, 90F, 12:00,",
        "d20, 91F, 11:59,",
        "d20, 91F, 12:00, heat",
        "d20, 91F, 15:59, heat",
        "d20, 91F, 16:00,",
        "d20, 31F, 18:00,",
        "5e, 1F, 08:30,",
        "5e, 0F, 08:30, cold",
        "5e, 120F, 13:00,",
        "pf2e, 32F, 08:30, cold",
        "pf2e, 94F, 13:00,",
        "pf2e, 95F, 13:00, heat",
        "special --endurance 3 --survival 0, 31F, 08:30, cold"
    })
    void eachGameSaysWhatATemperatureCallsFor(String game, String day, String time, String hazard) {
        String lines = "add Ash --hp 900 --fort 9 --system %s\nweather party --day %s --night 60F\nadvance to %s";
        assertThat(table.script(lines.formatted(game, day, time))
                        .play(new SeededDice(1), null)
                        .creature("Ash")
                        .agenda()
                        .hazards())
                .containsExactly(hazard == null ? new String[0] : new String[] {hazard});
    }

    @Test
    void over110IsExtreme() {
        table.play("weather party --day 110F --night 60F\nadvance to 12:30")
                .says("heat (hot, 110F)")
                .play("weather party --stop\nweather party --day 111F --night 60F\nadvance 10min", 1, 20)
                .says("heat (extreme, 111F)", "Day 1 12:40");
    }

    @Test
    void in5eHeatBitesOnlyTheThirsty() {
        Table.with("add Fi --system 5e --hp 20\nweather party --day 105F --night 60F\ngive Fi water --count 0")
                .play("advance to day 2 12:30")
                .leaves("Fi", "up 20/20; thirst, heat")
                .play("give Fi water --count 1")
                .leaves("Fi", "up 20/20");
    }

    @Test
    void theVariationIsRolledOnceForTheGroupWhenSetAndEachDawn() {
        table.play("add Doc --hp 9\nweather party --day 70F --night 60F --varies 2d20-21\nadvance 1d", 20, 6, 1, 10)
                .says("75 F by day and 65 F by night", "Day 2 06:00", "60 F by day and 50 F by night");
    }

    @Test
    void aDailyShelterThatEndsAtDawnCoversItsHealingWhateverOrdersFire() {
        table.play("add Doc --hp 9\nshelter party --daily 08:00-06:00\nweather party --day 20F --night 20F")
                .play("damage party 5\nwhen Scout hp over 17 then rest Doc nightly")
                .play("advance to dawn", 1, 20, 1, 20)
                .leaves("Scout", "up 20/22; cold")
                .leaves("Doc", "up 5/9; cold");
    }

    @Test
    void aShelterThatWarmsLeavesMilderCold() {
        table.play("shelter Scout --warms 30F --for 30min\nweather party --day -10F --night -10F", 1, 20)
                .says("cold (20F)", "DC 11")
                .play("advance 1h", 20)
                .says("Day 1 08:30", "cold (-10F)", "Day 1 09:00", "DC 14");
    }

    @Test
    void aTypedExposureOverridesTheWeatherUntilItIsEnded() {
        table.play("weather party --day 20F --night 20F", 1, 20)
                .play("expose Scout cold --temp -40F\nadvance 1h", 20)
                .says("DC 17")
                .play("end Scout cold\nadvance 1h", 20)
                .says("DC 11");
    }

    @Test
    void theWeatherEndsOnlyWhatItBegan() {
        table.play("add Doc --hp 9\nexpose Doc cold --temp 0F\nweather party --day 20F --night 20F", 1, 20, 1, 20)
                .play("add Bear --hp 9 --group cave\nmove party cave")
                .leaves("Scout", "up 22/22")
                .leaves("Doc", "up 9/9; cold");
    }

    @Test
    void theGmIsToldWhomTheWeatherCannotHarm() {
        Table.with("add Dune --system pf2e --hp 9")
                .homebrew(
                        "hazards: {frost: {kind: surroundings, weather: all day, options: {temp: {type: temperature}}, interval: 1h, damage: 1 Str}}")
                .play("weather party --day 20F --night 20F")
                .says("Skipped. Dune has no Str");
    }

    @Test
    void aDawnIsHealingThenEachGroupsWeatherMealAndMinglingThenDailyExposures() {
        table.play("add Doc --hp 9 --group camp\ndamage all 2\ngive all food --count 9")
                .play("expose Scout darkness --daily 06:00-07:00\nweather all --day 70F --night 60F --varies 1d4", 1, 1)
                .play("advance to dawn", 2, 3)
                .says(
                        "Scout  Dawn",
                        "Doc  Dawn",
                        "for party: +2",
                        "Party takes",
                        "for camp: +3",
                        "Camp takes",
                        "darkness");
    }
}
