package peril.hazard.mechanism;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.hazard.Party;

class DarknessTest {
    private static final String BLIND = "up 22/22, blinded; darkness";
    private static final String SEEING = "up 22/22; darkness";

    private final Table dark = Party.scout().play("expose Scout darkness");

    @ParameterizedTest
    @CsvSource({
        "candle, 5, 14400, true",
        "chem-light, 5, 3600, false",
        "road-flare, 10, 7200, false",
        "signal-flare, 20, 600, false",
        "flashlight, 20, 21600, true",
        "halogen-lantern, 40, 43200, true",
        "lighter, 5, 300, true",
        "torch, 20, 3600, true"
    })
    void theTableOfLights(String light, int feet, int seconds, boolean goesOut) {
        dark.leaves("Scout", BLIND)
                .play(Party.DOC + "\nlight Doc " + light + "\nexpose Scout darkness --distance " + feet + ".1ft")
                .leaves("Scout", BLIND)
                .play("expose Scout darkness --distance " + feet + "ft")
                .says("The party's light reaches them. No longer blinded.")
                .play("advance " + (seconds - 1) + "s")
                .leaves("Scout", SEEING)
                .play("advance 1s")
                .says("burns out.", "Scout  Blinded.")
                .play("light Scout " + light + "\ndouse Scout " + light)
                .leaves("Scout", goesOut ? BLIND : SEEING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"darkvision", "night vision goggles"})
    void someNeedNoLight(String eyes) {
        dark.play("give Scout " + eyes)
                .saysOnly("Now has " + eyes + ". No longer blinded.")
                .play("expose Scout darkness --distance 90ft")
                .says("Sees by " + eyes + ".")
                .play("take Scout " + eyes)
                .saysOnly("No longer has " + eyes + ". Blinded.");
    }

    @Test
    void aLightStillShinesOnWhatFallsDueInItsLastSecond() {
        dark.play("light Scout torch --left 1r\nexpose Scout fire\nadvance 2r", 10, 1, 10, 1, 10, 1)
                .says(
                        "08:00:06  Scout  Reflex against fire: 10 +0",
                        "burns out.",
                        "08:00:12  Scout  Reflex against fire: 10 -4");
    }

    @Test
    void theFarthestReachingLightCountsWhoeverCarriesIt() {
        dark.play(Party.DOC + "\nexpose Scout darkness --distance 6m\nlight Doc torch\nlight Doc candle")
                .leaves("Scout", SEEING)
                .play("advance 1h")
                .leaves("Scout", BLIND);
    }

    @Test
    void aDousedLightKeepsItsTimeAndIsRelitBeforeANewOne() {
        dark.play("light Scout torch\nadvance 20min\ndouse Scout torch\nadvance 1d")
                .says("Scout lights a torch: 20 ft for 1 hour.", "Scout douses the torch, with 40 minutes left.")
                .play("light Scout candle\ndouse Scout candle\nlight Scout torch\nadvance 1h")
                .says("Scout relights the torch: 20 ft for 40 minutes.", "Day 2 09:00  Scout's torch burns out.")
                .play("light Scout torch")
                .says("lights a torch: 20 ft for 1 hour.");
    }

    @Test
    void lightingASecondTorchBurnsTwo() {
        dark.play("light Scout torch\nadvance 30min\nlight Scout torch\nadvance 2h")
                .says("09:00  Scout's torch burns out.", "09:30  Scout's torch burns out.", "09:30  Scout  Blinded.");
    }

    @Test
    void dousingTouchesOnlyThatBearersLightsOfThatKind() {
        dark.play(Party.DOC + "\nlight all torch\nlight Scout candle")
                .play("douse Scout torch\ndouse Scout torch")
                .saysOnly(
                        "Scout douses the torch, with 1 hour left.",
                        "No torch of theirs is burning, so nothing is doused.")
                .play("light Doc torch\nlight Scout road-flare\ndouse Scout road-flare")
                .says("Doc lights a torch", "A road flare cannot be put out, so it burns on.");
    }

    @Test
    void lightsBurnAndCanBeLitWhateverHasBecomeOfTheirBearer() {
        dark.play(Party.DOC + "\nlight Doc torch\ndamage Doc 99")
                .leaves("Scout", SEEING)
                .play("douse Doc torch\nlight Doc torch\nremove Doc")
                .leaves("Scout", SEEING)
                .play("douse all torch")
                .leaves("Scout", BLIND);
    }

    @Test
    void theGmIsRemindedOnceOfALightsLastTenth() {
        Party.scout()
                .play("light Scout torch\nlight Scout candle\ndouse Scout candle")
                .play("advance 54min\nadvance 1min\nadvance 1d")
                .says("08:54  Reminder:")
                .saysOnly("Scout's torch has 6 minutes left.", "Scout's torch burns out.");
    }

    @Test
    void theGmMaySetTheTimeLeftInTheLatestLight() {
        dark.play("light Scout torch --left 10min")
                .saysOnly("Scout's torch has 10 minutes left.", "No longer blinded.")
                .play("light Scout torch\nlight Scout torch --left 20min\nadvance 15min")
                .says("08:10  Scout's torch burns out.")
                .play("douse Scout torch\nlight Scout torch --left 2h")
                .leaves("Scout", BLIND)
                .play("light Scout torch")
                .says("relights the torch: 20 ft for 2 hours.");
    }

    @Test
    void aStockIsUsedUpByNewLightsAlone() {
        dark.play(Party.DOC
                        + "\ngive Scout torch --count 2\ngive Scout candle\ngive Doc torch --count 5\ngive Scout torch")
                .says("Torch: 2 in stock.", "Candle: 1 in stock.", "Torch: 3 in stock.")
                .play(
                        "light Scout torch\ndouse Scout torch\nlight Scout torch\ntake Scout torch --count 1\nlight Scout torch")
                .says(
                        "for 1 hour. 7 in stock.",
                        "relights the torch: 20 ft for 1 hour.\n",
                        "Torch: 1 in stock.",
                        "5 in stock.")
                .play("light Scout torch")
                .says("4 in stock.")
                .play("take Scout torch\ntake Scout lighter\ntake Doc torch\nlight Scout candle")
                .saysOnly(
                        "Has no stock of torch, so nothing is taken.",
                        "Has no stock of lighter, so nothing is taken.",
                        "Torch: 0 in stock.",
                        "Scout lights a candle: 5 ft for 4 hours. 0 in stock.")
                .refuses("light Scout torch", "Scout has no torch left");
    }

    @Test
    void thePartyMayHaveAThousandLightsAndNoMore() {
        dark.refuses("light Scout torch\n".repeat(1001), "table:1001", "more than 1,000 lights");
    }

    @Test
    void whoeverHoldsALightIsLitByIt() {
        Table.with("add Bo --hp 9\nadd Cy --hp 9\nlight Cy halogen-lantern\nexpose all darkness --distance 300ft")
                .leaves("Bo", "up 9/9, blinded; darkness")
                .leaves("Cy", "up 9/9; darkness")
                .play("light Bo torch")
                .says("Bo  No longer blinded.")
                .play("advance 1h")
                .says("Bo's torch burns out.", "Bo  Blinded.");
    }

    @Test
    void whoeverHoldsTheTorchIsNotSaidToBorrowItsLight() {
        Table.with("add Kit --hp 9\nlight Kit torch")
                .play("expose Kit darkness")
                .says("Has a light in hand.");
    }
}
