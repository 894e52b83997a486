package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.campaign.PlayerAct.Damage;
import peril.app.campaign.PlayerAct.Heal;
import peril.app.campaign.PlayerAct.HitDie;
import peril.app.campaign.PlayerAct.TemporaryHp;
import peril.app.campaign.PlayerAct.Use;
import peril.app.campaign.PlayerRequest.Shown;
import peril.app.campaign.store.CampaignFiles;
import peril.creature.stats.Status;

/** Players keep their own hit points. */
class PlayerActsTest extends AtTheTable {
    private static final String LIA = "add Lia --system 5e --level 3 --hp 28 --con 14 --hit-die 10";

    private int keys;

    @BeforeEach
    void allow() {
        gm.campaign().letPlayersKeepHitPoints(true);
    }

    private static Damage damage(int amount) {
        return new Damage(amount, "", false);
    }

    private ActResult send(String name, String key, PlayerAct act, Shown... rolls) {
        return gm.campaign().execute(new PlayerRequest(gm.world().creature(name).id(), key, act, List.of(rolls)));
    }

    private String does(String name, PlayerAct act, Shown... rolls) {
        ActResult result = send(name, "key" + ++keys, act, rolls);
        assertThat(result).isInstanceOf(ActResult.Done.class);
        return String.join(" ", ((ActResult.Done) result).told());
    }

    private ActResult changesNothing(String name, String key, PlayerAct act, Shown... rolls) {
        String before = gm.says("export") + gm.campaign().revision();
        ActResult result = send(name, key, act, rolls);
        assertThat(gm.says("export") + gm.campaign().revision()).isEqualTo(before);
        return result;
    }

    private String cannot(String name, PlayerAct act, Shown... rolls) {
        ActResult result = changesNothing(name, "refused", act, rolls);
        assertThat(result).isInstanceOf(ActResult.Refused.class);
        return ((ActResult.Refused) result).why().getMessage();
    }

    private AllowedActs allowed(String name) {
        return gm.campaign().allowedActs(gm.world().creature(name).id()).orElseThrow();
    }

    private Status status(String name) {
        return gm.world().creature(name).vitals().status();
    }

    private String undoTheirs() {
        return gm.says(UndoGuard.line(gm.campaign().snapshot().phones().undo()));
    }

    @Test
    void itIsOffUntilTheGmAllowsItAndNoUndoChangesThat() {
        gm.says("undo");
        restart();
        does("Scout", damage(1));
        gm.campaign().letPlayersKeepHitPoints(false);
        assertThat(cannot("Scout", damage(1))).contains("The GM keeps your hit points");
        try (Gm other = Gm.in(folder, 2)) {
            other.says("add Scout --hp 5");
            assertThat(other.campaign().allowedActs("scout")).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"d20", "special", "5e", "pf2e", "pf1e", "3.5"})
    void everyGameTakesDamageOfEachOfItsTypesAndHeals(String game) {
        gm.says("add \"Ann O'Dell\" --system " + game + " --hp 90");
        String ann = "Ann O'Dell";
        does(ann, new TemporaryHp(4));
        assertThat(does(ann, damage(10))).isEqualTo("10 damage, 4 to temporary hit points, 84 of 90 left.");
        assertThat(does(ann, new Heal(50))).isEqualTo("Heals 6 hit points, now 90 of 90.");
        assertThat(allowed(ann).damageTypes())
                .extracting(AllowedActs.DamageType::name)
                .doesNotHaveDuplicates();
        for (AllowedActs.DamageType type : allowed(ann).damageTypes()) {
            assertThat(does(ann, new Damage(1, type.name(), allowed(ann).criticalHits())))
                    .contains("1 " + type.name() + " damage");
        }
        assertThat(gm.hp("Scout")).isEqualTo(22);
    }

    @Test
    void defensesAndNonlethalDamageCount() {
        gm.says(LIA + " --resist fire\nadd Val --system pf1e --hp 20");
        assertThat(allowed("Lia").damageTypes()).contains(new AllowedActs.DamageType("fire", "resistance"));
        does("Lia", new Damage(9, "fire", false));
        assertThat(gm.hp("Lia")).isEqualTo(24);
        does("Val", new Damage(7, "nonlethal", false));
        assertThat(gm.hp("Val")).isEqualTo(20);
        assertThat(gm.says("status Val")).contains("7 nonlethal");
        does("Val", new Heal(5));
        assertThat(gm.says("status Val")).contains("2 nonlethal");
        assertThat(cannot("Lia", new Damage(1, "nonlethal", false))).contains("no such type");
        assertThat(cannot("Val", new Damage(1, "", true))).contains("only its damage");
    }

    @Test
    void numbersAreBoundedAndNoWordReachesACommand() {
        for (PlayerAct act : List.of(damage(0), damage(1000), new Heal(-3), new TemporaryHp(-1))) {
            assertThat(cannot("Scout", act)).contains("to 999");
        }
        cannot("Scout", new Damage(1, "Con", false));
        cannot("Scout", new Use("stimpak --by Doc", 0));
    }

    @Test
    void temporaryHitPointsNeverAddUp() {
        does("Scout", new TemporaryHp(8));
        assertThat(cannot("Scout", new TemporaryHp(5))).contains("You keep your 8");
        does("Scout", new TemporaryHp(9));
        assertThat(allowed("Scout").temporaryHp()).isEqualTo(9);
        does("Scout", new TemporaryHp(0));
        assertThat(allowed("Scout").temporaryHp()).isZero();
    }

    @Test
    void theDyingCanBeHitAndHealedButUseNothingAndTheDeadDoNothing() {
        gm.says(LIA + "\ngive Lia potion-of-healing");
        does("Lia", damage(28));
        does("Lia", new Damage(2, "", true));
        does("Lia", new TemporaryHp(1));
        assertThat(status("Lia")).isEqualTo(Status.DYING);
        assertThat(gm.says("status Lia")).containsIgnoringCase("failures 2");
        cannot("Lia", new Use("potion-of-healing", 0));
        does("Lia", new Heal(3));
        assertThat(status("Lia")).isEqualTo(Status.UP);
        assertThat(allowed("Lia").items()).hasSize(1);
        does("Lia", damage(99));
        assertThat(status("Lia")).isEqualTo(Status.DEAD);
        cannot("Lia", new Heal(5));
    }

    @Test
    void theyUseOnlyWhatIsInTheirOwnPack() {
        gm.says("""
                give Doc stimpak --count 3
                give party stimpak --count 2 --common
                give Scout stimpak
                give Scout water-purifier
                give Scout water --count 4
                give Scout arrows --count 20 --custom
                damage Scout 20""");
        assertThat(allowed("Scout").items())
                .extracting(AllowedActs.Usable::id)
                .containsExactlyInAnyOrder("stimpak", "arrows");
        cannot("Scout", new Use("stimpak", 3));
        assertThat(does("Scout", new Use("stimpak", 0)))
                .startsWith("Uses stimpak. Heals")
                .doesNotContain("left");
        cannot("Scout", new Use("stimpak", 0));
        assertThat(gm.world().journey().stores().total("party", "stimpak")).isEqualTo(5);
        does("Scout", new Use("arrows", 0));
        assertThat(allowed("Scout").items()).containsExactly(new AllowedActs.Usable("arrows", "arrows", 19, false));
    }

    @Test
    void realDiceComeWithTheActSoThatTheTableNeverWaits() {
        gm.says(LIA + "\ngive Lia cure-wounds\ndice Lia all\ndamage Lia 20");
        Use spell = new Use("cure-wounds", 3);
        ActResult.NeedsRoll asked = (ActResult.NeedsRoll) changesNothing("Lia", "a", spell);
        String dice = asked.roll().question().dice().toString();
        assertThat(dice).isEqualTo("2d8+3");
        assertThat(cannot("Lia", spell, new Shown(dice, "20"))).contains("19");
        assertThat(changesNothing("Lia", "a", spell, new Shown("1d4", "9"))).isInstanceOf(ActResult.NeedsRoll.class);
        assertThat(does("Lia", spell, new Shown(dice, "12"))).contains("now 20 of 28");
        assertThat(gm.waiting()).isEmpty();
        assertThat(gm.says("log --last 1")).contains("by Lia's player", "typed");
        undoTheirs();
        assertThat(gm.hp("Lia")).isEqualTo(8);
        assertThat(gm.waiting()).isEmpty();
    }

    @Test
    void aBlowThatCallsForASaveAsksForItFirst() {
        gm.says("add Tordek --system 3.5 --hp 90 --fort 2\ndice Tordek saves");
        assertThat(changesNothing("Tordek", "a", damage(50))).isInstanceOf(ActResult.NeedsRoll.class);
        does("Tordek", damage(50), new Shown("1d20", "19"));
        assertThat(gm.hp("Tordek")).isEqualTo(40);
    }

    @Test
    void anActWaitsItsTurnBehindARoll() {
        gm.says("dice Doc saves\nsave Doc fort 12");
        assertThat(changesNothing("Scout", "a", damage(3))).isEqualTo(new ActResult.Held());
        assertThat(cannot("Doc", damage(3))).contains("A roll of yours");
        gm.says("answer 15");
        assertThat(send("Scout", "a", damage(3))).isInstanceOf(ActResult.Done.class);
    }

    @Test
    void hitDiceAreSpentOneAtATimeAsAShortRestEnds() {
        gm.says(LIA + "\ndamage Lia 26\ndice Lia saves");
        assertThat(cannot("Lia", new HitDie())).contains("only as a short rest ends");
        gm.says("rest Lia short --dice 0\nadvance 30min");
        cannot("Lia", new HitDie());
        gm.says("advance 30min");
        assertThat(does("Lia", new HitDie(), new Shown("1d10", "4"))).contains("now 8 of 28", "2 Hit Dice left");
        gm.says("note The fire is out");
        does("Lia", new HitDie(), new Shown("1d10", "1"));
        for (String over :
                List.of("advance 1r", "damage Lia 1", "turns Lia,Doc", "heal Lia 30", "set Lia --hit-dice 0")) {
            gm.says(over);
            assertThat(allowed("Lia").hitDie()).as(over).isFalse();
            gm.says("undo");
        }
        does("Lia", new HitDie(), new Shown("1d10", "1"));
        cannot("Lia", new HitDie());
    }

    @Test
    void aRestThatWasBrokenOrGivenUpGivesNoHitDice() {
        gm.says(LIA + "\ndamage Lia 10\nrest Lia short --dice 0\nadvance 30min");
        assertThat(does("Lia", damage(1))).contains("short rest is broken");
        cannot("Lia", new HitDie());
        gm.says("advance 30min");
        cannot("Lia", new HitDie());
        gm.says("rest Lia short --dice 0\nrest Lia --stop");
        cannot("Lia", new HitDie());
        gm.says("rest Lia short --dice 0\nwhen Lia at 10:00 then damage Lia 1\nadvance 30min\nadvance 20min");
        cannot("Lia", new HitDie());
    }

    @Test
    void aFightGoesOnWhereItWas() {
        gm.says("turns Doc,Scout");
        Object turns = gm.world().journey().turns();
        String clock = gm.clock();
        does("Scout", damage(4));
        assertThat(gm.world().journey().turns()).isEqualTo(turns);
        assertThat(gm.clock()).isEqualTo(clock);
    }

    @Test
    void theGmStillSeesWhyTimeStopped() {
        gm.says("note The bridge falls --in 1h\nadvance 1h");
        Object stop = gm.campaign().snapshot().stop();
        does("Scout", damage(4));
        assertThat(gm.campaign().snapshot().stop()).isNotNull().isEqualTo(stop);
    }

    @Test
    void aRetryDoesNothingTwice() throws IOException {
        send("Scout", "a", damage(5));
        Runnable retry =
                () -> assertThat(changesNothing("Scout", "a", damage(5))).isEqualTo(new ActResult.Repeated());
        retry.run();
        restart();
        retry.run();
        undoTheirs();
        retry.run();
        exportAndRestore();
        retry.run();
        assertThat(gm.hp("Scout")).isEqualTo(22);
        assertThat(send("Doc", "a", damage(5))).isInstanceOf(ActResult.Done.class);
    }

    private void exportAndRestore() throws IOException {
        Path export = Files.writeString(folder.resolve("export.json"), gm.says("export"));
        gm.close();
        Path file = folder.resolve("restored.campaign");
        gm = new Gm(Campaign.restore(export, file), file);
    }

    @Test
    void theLogKeepsWhoDidIt() throws IOException {
        does("Scout", damage(5));
        gm.says("amend 2 add Doc --hp 12");
        assertThat(gm.says("log")).contains("3. damage Scout 5  (by Scout's player)\n");
        gm.says("amend 3 damage Scout 6");
        exportAndRestore();
        assertThat(gm.says("log"))
                .contains("3. damage Scout 6  (by Scout's player)  (amended)")
                .containsOnlyOnce("player");
        gm.says("undo\nundo");
        assertThat(undoTheirs()).contains("Undone: Scout's player: damage Scout 5");
        assertThat(gm.says("redo")).contains("Redone: Scout's player: damage Scout 5");
        does("Scout", new Heal(1));
    }

    @Test
    void undoTakesBackOnlyAnActThatItNames() {
        gm.says("damage Doc 2");
        does("Scout", damage(5));
        String first = UndoGuard.line(gm.campaign().snapshot().phones().undo());
        assertThat(gm.isRefused("undo")).contains("an act of Scout's player: damage Scout 5.", first);
        does("Scout", damage(5));
        gm.isRefused(first);
        undoTheirs();
        gm.says(first);
        gm.isRefused(first);
        assertThat(gm.says("undo")).contains("Undone: damage Doc 2");
    }

    @Test
    void aCommandSentBeforeAnActGoesThroughOnce() {
        gm.says("damage Doc 1\nundo");
        long shown = gm.campaign().revision();
        does("Scout", damage(5));
        does("Doc", damage(1));
        long branch = gm.campaign().abandoned().get(0).number();
        assertThatThrownBy(() ->
                        gm.campaign().execute(Request.of("recover " + branch).at(shown)))
                .hasMessageContaining("moved on");
        Request form = Request.of("damage Scout 2").at(shown);
        assertThat(gm.campaign().isStale(form.at(shown - 1))).isTrue();
        gm.campaign().execute(form);
        does("Doc", damage(1));
        assertThatThrownBy(() -> gm.campaign().execute(form)).hasMessageContaining("moved on");
        assertThat(gm.hp("Scout")).isEqualTo(15);
    }

    @Test
    void aBackupThatFellDueAmongActsIsMadeAtTheGmsNextChangeAndOnlyThen() {
        Path file = gm.campaign().file();
        while (gm.campaign().revision() < 23) {
            does("Scout", gm.hp("Scout") == 22 ? damage(1) : new Heal(1));
        }
        assertThat(CampaignFiles.backupsOf(file)).hasSize(1);
        gm.says("set Scout --hp 40");
        assertThat(Campaign.world(Path.of(file + ".backup-1"))).isEqualTo(gm.world());
        gm.says("damage Scout 1");
        assertThat(CampaignFiles.backupsOf(file)).hasSize(2);
    }
}
