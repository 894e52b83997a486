package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.command;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import peril.app.web.Served;
import peril.script.syntax.Words;

class HandlingBrowserTest extends AtTheScreen {
    @Test
    void aHazardUsedBeforeTakesThreeClicksAndTimeOne() {
        command(gm, "expose Doc cold --temp 20F --for 2h");
        button(screen, "Expose").click();
        button(dialog.locator(".recent"), "Cold").click();
        button(dialog, "Expose").click();
        assertThat(gm.locator("#undo code")).hasText("expose all cold --temp 20F");
        button(screen, "+minute").dblclick();
        assertThat(gm.locator(".now")).hasText("Day 1 08:01");
        command(gm, "note Done");
        assertThat(gm.locator("#undo")).containsText("note Done");
        assertThat(gm.locator(".now")).hasText("Day 1 08:01");
    }

    @Test
    void aMouseAloneFillsInAFormAndARoll() {
        command(gm, "dice Doc all");
        button(row(gm, "Doc"), "Doc").click();
        button(dialog, "Damage").click();
        dialog.getByLabel("Likely values").selectOption("2d6");
        button(dialog, "Damage").click();
        gm.locator("#rolls").getByLabel("Likely values").selectOption("9");
        button(screen, "Answer").click();
        assertThat(row(gm, "Doc")).containsText("10 / 19");
    }

    @ParameterizedTest
    @EnumSource
    void theKeyboardAloneIsEnough(Lag lag) {
        lag.slow(gm);
        Keyboard keys = gm.keyboard();
        keys.type("/dic");
        assertThat(gm.locator("#completions li")).hasCount(1);
        keys.press("Tab");
        keys.type("all saves\n");
        assertThat(gm.locator("#line")).hasValue("");
        keys.press("Escape");
        keys.press("e");
        assertThat(dialog.getByLabel("Find a hazard")).isFocused();
        keys.type("octopus\n");
        assertThat(button(dialog, "Expose")).isFocused();
        keys.press("Enter");
        assertThat(gm.locator("#rolls li")).hasCount(2);
        keys.type("r20\n");
        assertThat(gm.locator("#rolls").getByLabel("Doc")).isFocused();
        keys.type("19\n");
        assertThat(gm.locator("#rolls")).hasCount(0);
        keys.type("111");
        assertThat(gm.locator(".now")).hasText("Day 1 08:00:18");
        keys.press("u");
        assertThat(gm.locator(".now")).hasText("Day 1 08:00:12");
    }

    @Test
    void aRefusalStandsBesideWhatWasTyped() {
        gm.locator("#line").fill("damage Scot 3");
        gm.keyboard().press("Enter");
        assertThat(gm.locator(".command .refusal")).containsText("Scout");
        assertThat(gm.locator("#line")).hasValue("damage Scot 3");
        button(screen, "Damage").click();
        dialog.getByLabel("Doc").check();
        dialog.getByLabel("How much").fill("2d0");
        button(dialog, "Damage").click();
        assertThat(dialog.locator(".field-refusal")).containsText("d0");
        assertThat(dialog.getByLabel("How much")).hasValue("2d0");
    }

    @Test
    void aPhoneThatWasAwayCatchesUp() {
        Page phone = chromium.phone(table.player("Doc", "sheet"));
        phone.context().setOffline(true);
        assertThat(phone.locator("#lost")).isVisible();
        command(gm, "damage Doc 4");
        phone.context().setOffline(false);
        assertThat(phone.locator("#health")).containsText("15 / 19");
        assertThat(phone.locator("#lost")).isHidden();

        phone.context().setOffline(true);
        Served.ok(Served.post(table.gm("revoke"), "who", "Doc"));
        phone.context().setOffline(false);
        assertThat(phone.locator("main")).containsText("ask the GM for a new link");
    }

    @Test
    void namesNotesAndPackTextStayText() {
        String name = "<img src=x onerror=alert(1)> & 'Zoë'";
        command(gm, "add " + Words.quote(name) + " --hp 9");
        command(gm, "note \"</span><script>alert(2)</script>\"");
        assertThat(gm.locator("#recent")).containsText("<script>alert(2)</script>");
        row(gm, name).locator("h2 button").click();
        button(dialog, "Damage").click();
        dialog.getByLabel("How much").fill("2");
        gm.keyboard().press("Enter");
        assertThat(row(gm, name)).containsText("7 / 9");
        assertThat(chromium.phone(table.player(name, "sheet")).locator("h1")).hasText(name);

        gm.navigate(table.gm("hazards").toString());
        button(screen, "Load a pack").click();
        String pack =
                "pack: odd\nhazards:\n  odd: {kind: strike, damage: 1, name: <i>Odd</i>, text: <img src=x onerror=alert(3)>}\n";
        dialog.getByLabel("File")
                .setInputFiles(new FilePayload("odd.yaml", "text/plain", pack.getBytes(StandardCharsets.UTF_8)));
        button(dialog, "Load").click();
        assertThat(gm.locator(".card").first()).containsText("<i>Odd</i>");
        assertThat(gm.locator("main img")).hasCount(0);
    }
}
