package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;

import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import peril.creature.stats.Status;

/** The GM's own creatures in a fight, from the paste to the last blow. */
class FoesBrowserTest extends AtTheScreen {
    private static final String SWARM = """
            Ember Swarm Creature 3
            Str +2, Dex +4, Con +3, Int -5, Wis +0, Cha -4
            AC 18; Fort +8, Ref +11, Will +5
            HP 30; Weaknesses area damage 5
            Melee [one-action] jaws +13, Damage 1d8+4 piercing plus 1d6 persistent fire
            Ember Venom (poison) Saving Throw DC 20 Fortitude; Stage 1 1d6 poison damage (1 round)""";

    @BeforeEach
    void seat() {
        play("remove all", "rule system pf2e", "add Kyra --hp 38", "add Val --hp 50");
    }

    private Status afterALastBlow(String name) {
        play("damage \"" + name + "\" 30");
        return table.campaign.snapshot().world().creature(name).vitals().status();
    }

    @Test
    void aPastedMonsterBitesOnlyWhomItIsToldToAndDiesAtZero() {
        gm.keyboard().press("e");
        button(dialog, "Paste an affliction").click();
        dialog.locator("textarea").fill(SWARM);
        assertThat(dialog).containsText("Not counted: weakness to area damage 5.");
        dialog.getByLabel("to the foes too").check();
        button(dialog, "Only add").press("Enter");
        assertThat(screen).containsText("Joins foes");

        for (String hazard : new String[] {"Jaws", "Venom"}) {
            assertThat(dialog).isHidden();
            gm.keyboard().press("e");
            button(dialog, "Ember.* " + hazard).press("Enter");
            assertThat(dialog).containsText("Tick whom it hits");
            assertThat(field("Val")).not().isChecked();
            gm.keyboard().press("Escape");
        }
        Assertions.assertThat(afterALastBlow("Ember Swarm")).isEqualTo(Status.DEAD);
    }

    @Test
    void soDoFoesWhoAreTypedInBeforeTheFightOrDuringIt() {
        button(screen, "Journey").click();
        button(dialog, "Start a fight").press("Enter");
        button(dialog, "Add their foes first").press("Enter");
        assertThat(field("Monster")).isChecked();
        field("Name").fill("Ghoul");
        field("Full HP").fill("20");
        field("Full HP").press("Enter");
        assertThat(button(dialog, "Ghoul 3")).isVisible();
        gm.keyboard().press("Escape");
        Assertions.assertThat(afterALastBlow("Ghoul 1")).isEqualTo(Status.DEAD);

        play("turns Kyra,Val");
        button(screen, "Latecomer").press("Enter");
        field("Name").fill("Wolf");
        field("Hit points").fill("20");
        field("Hit points").press("Enter");
        assertThat(screen).containsText("Joins foes");
        Assertions.assertThat(afterALastBlow("Wolf")).isEqualTo(Status.DEAD);
    }

    @Test
    void aSecondPressOfTheCommandKeyIsNoPartOfTheLine() {
        gm.keyboard().type("//damage Val 7");
        gm.keyboard().press("Enter");
        assertThat(screen).containsText("43 of 50 left");
    }
}
