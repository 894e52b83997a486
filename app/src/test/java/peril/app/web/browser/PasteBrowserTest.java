package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PasteBrowserTest extends AtTheScreen {
    private static final String KYRA = "add Kyra --system pf2e --level 3 --hp 38 --con-mod 2 --fort 9";
    private static final String VENOM = """
            Eel Spit (injury, poison) It smells of tin. Saving Throw DC 19 Fortitude; Maximum Duration 6 rounds;
            Stage 1 1d8 poison damage (1 round); Stage 2 2d8 poison damage, drained 1, and can't whistle (1 round)""";

    private static final String DRAKE = """
            Fen Drake Creature 4
            Str +4, Dex +2, Con +3, Int -1, Wis +1, Cha +0
            AC 21; Fort +12, Ref +10, Will +9
            HP 60
            Melee [one-action] stinger +14, Damage 2d6+4 piercing plus eel spit
            """ + VENOM;

    private void paste(String text) {
        button(dialog, "Paste an affliction").click();
        assertThat(dialog.locator("textarea")).isFocused();
        gm.keyboard().insertText(text);
    }

    @Test
    void aVenomGoesFromTheClipboardToAPlayersDie() {
        play(KYRA, "dice Kyra saves");
        Page phone = chromium.phone(table.player("Kyra", "sheet"));
        choose("Kyra", "Expose");
        paste(VENOM);
        assertThat(dialog.locator(".preview")).containsText("Exact odds");
        assertThat(dialog.locator(".caveat")).containsText("on exposure: It smells of tin. · stage 2: can't whistle");
        assertThat(dialog.locator(".card")).containsText("2d8 poison and drained 1");
        Chromium.checkAccessible(gm, "paste");

        button(dialog, "Add and expose").click();
        assertThat(phone.locator("body")).containsText("Fortitude");
        gm.locator("#rolls").getByLabel("Kyra").fill("5");
        button(screen, "Answer").click();
        assertThat(row(gm, "Kyra")).containsText("Eel Spit");
    }

    @Test
    void aWholeFifthEditionMonsterGivesItsCurseToTheRowAndThePhone() {
        play("rule system 5e", "add Lia --level 3 --hp 24 --str 12", "dice Lia saves");
        Page phone = chromium.phone(table.player("Lia", "sheet"));
        choose("Lia", "Expose");
        paste("""
                Peat Wight
                Medium Undead, Neutral Evil
                AC 12
                HP 27 (6d8)
                STR DEX CON INT WIS CHA
                14 (+2) 10 (+0) 10 (+0) 6 (-2) 10 (+0) 8 (-1)
                CR 2 (XP 450; PB +2)
                Actions
                Grasp. Constitution Saving Throw: DC 13, one creature. Failure: 5 Necrotic damage, and the target's Hit Point
                maximum decreases by an amount equal to the damage taken. The target's Strength score decreases by 2. The
                target is cursed. While cursed, the target can't regain Hit Points. Its hair turns white.""");
        assertThat(dialog.locator(".preview")).containsText("Exact odds");
        assertThat(dialog.locator(".caveat")).containsText("on a failure: Its hair turns white.");
        assertThat(dialog.locator(".card")).containsText("max hp by the damage and 2 Str and cursed and no-healing");

        button(dialog, "Add and expose").click();
        assertThat(phone.locator("body")).containsText("Con save");
        gm.locator("#rolls").getByLabel("Lia").fill("5");
        button(screen, "Answer").click();
        assertThat(row(gm, "Lia")).containsText("19 / 19");
        assertThat(row(gm, "Lia")).containsText("maximum down 5");
        assertThat(row(gm, "Lia")).containsText("Peat Wight Grasp");
        assertThat(phone.locator("#health")).containsText("19 / 19 hp, maximum down 5");
        assertThat(phone.locator("#afflictions")).containsText("cannot regain hit points");

        play("undo");
        assertThat(phone.locator("#health")).containsText("24 / 24");
    }

    @Test
    void aBlockThatClashesIsRenamedInTheDialog() {
        play(KYRA);
        gm.navigate(table.gm("hazards").toString());
        button(screen, "Paste an affliction").click();
        dialog.locator("textarea").fill(VENOM);
        button(dialog, "Add and expose").click();
        assertThat(dialog.locator("footer .refusal")).containsText("Nobody is ticked");
        button(dialog, "Only add").click();
        assertThat(gm.locator("#packs")).containsText("pasted-eel-spit");

        button(screen, "Paste an affliction").click();
        dialog.locator("textarea").fill(VENOM.replace("DC 19", "DC 25"));
        assertThat(dialog.locator(".preview")).containsText("has another affliction of this name");
        field("Another name").fill("Elder Eel Spit");
        assertThat(dialog.locator(".card")).containsText("DC 25");
        button(dialog, "Only add").click();
        assertThat(gm.locator("#packs")).containsText("pasted-elder-eel-spit");
    }

    @Test
    void twoBlocksCanOnlyBeAdded() {
        play(KYRA);
        choose("Kyra", "Expose");
        paste(VENOM + "\n\n" + VENOM.replace("Eel Spit", "Toad Spit"));
        assertThat(dialog.locator(".preview")).containsText("2 hazards");
        assertThat(button(dialog, "Add and expose")).isHidden();
        button(dialog, "Only add").click();
        assertThat(dialog).isHidden();
        choose("Kyra", "Expose");
        assertThat(dialog).containsText("Toad Spit");
    }

    @Test
    void aTableOfAnotherGameIsNotOfferedIt() {
        button(screen, "Expose").click();
        assertThat(dialog.getByLabel("Find a hazard")).isVisible();
        assertThat(button(dialog, "Paste an affliction")).hasCount(0);
    }

    @Test
    void aWholeMonsterComesWithItsHazardsAndOneUndoTakesAllBack() {
        play(KYRA);
        choose("Kyra", "Expose");
        paste(DRAKE);
        assertThat(dialog.locator(".card")).containsText("Fen Drake Eel Spit");
        dialog.getByLabel("Add Fen Drake to the foes too").check();
        Chromium.checkAccessible(gm, "a pasted monster");
        button(dialog, "Add and expose").click();
        assertThat(gm.locator("main")).containsText("foes");
        button(gm.locator("body"), "Undo").click();
        assertThat(gm.locator("main")).not().containsText("foes");
        choose("Kyra", "Expose");
        assertThat(dialog).containsText("Drowning");
        assertThat(dialog).not().containsText("Fen Drake");
    }

    @Test
    void importOffersAMonstersHazardsWithoutIt() {
        play(KYRA);
        gm.navigate(table.gm("party").toString());
        button(gm.locator("main"), "Import").click();
        dialog.locator("[name=pasted]").fill(DRAKE);
        assertThat(dialog).containsText("Hazards, for Expose: fen-drake-eel-spit");
        dialog.getByLabel("Take").selectOption("hazards");
        button(dialog, "Import").click();
        assertThat(gm.locator("body")).containsText("Expose now lists fen-drake-eel-spit.");
        assertThat(gm.locator("main")).not().containsText("Fen Drake");
    }

    @Test
    void aTickIsKeptWhileTheOddsSharpen() {
        play(KYRA);
        List<Route> sharper = new ArrayList<>();
        gm.route("**/paste-preview*", route -> {
            String sent = route.request().postData();
            if (!sent.contains("Drake")) {
                route.resume();
            } else if (sent.contains("rough=yes")) {
                Map<String, String> rough = Map.of("Peril-Rough", "yes", "Content-Type", "text/html");
                route.fulfill(
                        new Route.FulfillOptions().setResponse(route.fetch()).setHeaders(rough));
            } else {
                sharper.add(route);
            }
        });
        choose("Kyra", "Expose");
        paste(DRAKE);
        gm.waitForCondition(() -> !sharper.isEmpty());
        dialog.getByLabel("Add Fen Drake to the foes too").check();
        sharper.get(0).resume();
        assertThat(dialog.locator(".preview[data-rough]")).hasCount(0);
        assertThat(dialog.getByLabel("Add Fen Drake to the foes too")).isChecked();
    }

    @Test
    void aMonstersActionIsListedFirstAndBefallsOnlyThoseTicked() {
        play("rule system 5e", "add Lia --hp 20", "add Bren --hp 20");
        button(screen, "Expose").click();
        paste(
                "Reed Wasp Sting. The target must succeed on a DC 12 Constitution saving throw or be poisoned for 1 hour.");
        assertThat(dialog.locator(".card")).containsText("Reed Wasp Sting");
        button(dialog, "Only add").click();
        assertThat(dialog).isHidden();
        button(screen, "Expose").click();
        assertThat(dialog.locator("h3"))
                .containsText(new String[] {"Your monsters and traps", "Surroundings and traps", "Poisons"});
        button(dialog, "Reed Wasp Sting").click();
        assertThat(dialog.getByLabel("Bren")).isVisible();
        assertThat(dialog.locator("[name=who]:checked")).hasCount(0);
        assertThat(dialog.locator(".preview")).containsText("Tick whom it hits");
        dialog.getByLabel("Bren").check();
        assertThat(dialog.locator(".preview")).containsText("Exact odds");
    }
}
