package peril.hazard.mechanism;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.creature.Body;
import peril.creature.rules.Saves;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.dice.Answer;
import peril.dice.SeededDice;
import peril.hazard.Agenda;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Mechanism;
import peril.hazard.Party;
import peril.pack.Packs;
import peril.units.Clock;

/** What cards and screens say of a hazard. */
class StandingTest {
    private static Table exposed(String lines, Integer... faces) {
        return Party.of(Party.SCOUT + " --endurance 3").play(lines, faces);
    }

    static String state(Table table) {
        Creature scout = table.world().creature("Scout");
        Body body = table.world().scene().body(scout, question -> Answer.of(1), null);
        return scout.agenda().entries().stream()
                .map(Entry::running)
                .filter(Objects::nonNull)
                .map(running -> {
                    Mechanism.Gauge gauge = running.mechanism().gauge(running.progress());
                    return running.mechanism().state(running.progress(), body)
                            + (gauge == null
                                    ? ""
                                    : " [" + gauge.label() + " " + gauge.filled() + "/" + gauge.of() + "]");
                })
                .collect(Collectors.joining("; "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            drowning                       | 1s  |          | holding breath
            drowning                       | 1min| 2        | 1d6 Con every round
            darkness                       | 1s  |          | ''
            cold --temp 0F                 | 1s  | 1 20     | ''
            cold --temp 0F                 | 1s  | 20 1 1   | no healing, Survival +4
            fire                           | 1s  | 1 1      | ''
            arsenic                        | 1s  | 20       | second save to come
            ebola --no-save                | 1s  |          | incubating
            dysentery --no-save            | 2d  | 20       | sick [recovery 1/2]
            tuberculosis --no-save         | 36d |          | sick, contagious [recovery 0/2]
            large-radscorpion              | 1s  |          | next dose: about 36 damage [doses 1/4]
            small-radscorpion              | 1s  |          | next dose: resisted [doses 1/4]
            """)
    void whereThingsStand(String hazard, String wait, String faces, String state) {
        Integer[] dice =
                faces == null ? new Integer[0] : SeededDice.faces(faces).toArray(Integer[]::new);

        assertThat(state(exposed("expose Scout " + hazard + "\nadvance " + wait, dice)))
                .isEqualTo(state);
    }

    @Test
    void dosesSayWhatIsAtWorkAndWhatTheNextWouldDo() {
        String sting = "expose Scout large-radscorpion\n";

        assertThat(state(exposed(sting.repeat(2) + "advance 1r", 1, 1)))
                .isEqualTo("next dose: about 64 damage [doses 2/4]; dose 2 at work, 5 of 6 rounds left [doses 2/4]");
        assertThat(state(exposed("rule venom-every-round off\n" + sting))).startsWith("next dose: about 6 damage");
        assertThat(state(exposed("set Scout --endurance 5\n" + sting))).startsWith("next dose: resisted");
        assertThat(state(exposed(sting.repeat(4)))).startsWith("next dose: nothing more");
    }

    @Test
    void theAgendaListsWhatIsDueSoonestFirst() {
        Agenda agenda = exposed(
                        "damage Scout 1\nexpose Scout darkness\ncondition Scout shaken --for 1h\nexpose Scout smoke --for 1s\nexpose Scout heat")
                .world()
                .creature("Scout")
                .agenda();

        assertThat(agenda.upcoming())
                .map(due -> Clock.time(due.at()) + " " + due.entry().course().cause() + " " + due.phase())
                .containsExactly(
                        "08:00:01 smoke RUN_OUT", "09:00 heat FIRE", "09:00 shaken RUN_OUT", "06:00 dawn FIRE");
    }

    @ParameterizedTest
    @CsvSource({
        "damage Scout 1, true",
        "condition Scout blinded, true",
        "set Scout --status stable, true",
        "damage Scout 23, false",
        "expose Scout darkness, false",
        "expose Scout heat --daily 12:00-13:00, false"
    })
    void aCharacterIsClearWithNoHazardRunningOrToComeUnlessDying(String line, boolean clear) {
        assertThat(exposed(line).world().creature("Scout").agenda().isClear()).isEqualTo(clear);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            acid        | strength=potent | When: at once / Save: none / Damage: 2d6 acid
            acid-fumes  | strength=potent | When: every minute, the first 1 round late / Save: none / Damage: 1d3 Con
            acid-fumes  | strength=mild   | Harmless: mild acid gives off no fumes
            cold        | temp=0F         | When: at once, then every hour / Save: Fortitude DC 13 / Survival: DC 15 for +4 competence, rolled every day / Damage: 1d4 cold and fatigued; no hit points heal until it ends
            thirst      |                 | When: every hour, after a grace of 1 day + 1 hour per point of Con / Save: Con check DC 10, +1 for each earlier one / Damage: 1d6 and fatigued; no hit points heal until it ends
            smoke       |                 | When: every round / Save: Con check DC 10, +1 for each earlier one / Until a success: choking / Damage: 1d6, every 2 failures in a row
            fire        |                 | When: at once, then every round / Save: Reflex DC 15; success ends it / Damage: 1d6 fire and burning
            electricity | voltage=low     | When: at once / Save: Fortitude DC 15 for half / Damage: 2d6 electricity
            darkness    |                 | Effect: blinded where no light reaches
            drowning    |                 | Breath: 1 minute / Save: Fortitude DC 20; each success buys 5 rounds and adds 5 to the DC / Damage: after one failure, drowning: 1d6 Con every round
            chloroform  |                 | Routes: inhaled / Save: Fortitude DC 17 / Initial: unconscious 1d3 hours / Secondary: nothing
            ddt         |                 | Routes: inhaled / Save: Fortitude DC 17, at once and again after 1 minute / Initial: 1d2 Str / Secondary: 1d4 Str
            tuberculosis |                | Routes: inhaled, contact, ingested / Save: Fortitude DC 13 / Incubation: 36 days / Initial: 1 Con / Secondary: 1 Con, on a failed save every day / Ends: after 2 successes in a row / Treatable: yes / Contagious: yes / Wasting: Con does not heal until it ends
            small-radscorpion |           | Dose 1: threshold 5; 1d3 each round; 1 round / Dose 2: threshold 10; 2d3 each round; skills -2; 2 rounds / Dose 3: threshold 20; 2d3 each round; skills -8; 4 rounds / Dose 4: threshold 30; 3d3+3 each round; skills -13; 6 rounds
            radiation   | source=area intensity=light | Brings: radiation-sickness / Up to 1 round: mild / Up to 1 minute: mild / Up to 10 minutes: mild / Up to 1 hour: mild / Up to 1 day: low
            """)
    void theFiguresOnACard(String hazard, String options, String figures) {
        Map<String, String> chosen = Stream.ofNullable(options)
                .flatMap(Pattern.compile(" ")::splitAsStream)
                .map(option -> option.split("=", 2))
                .collect(Collectors.toMap(option -> option[0], option -> option[1]));

        assertThat(Packs.builtIn().hazard(hazard).with(chosen).figures())
                .map(figure -> figure.label() + ": " + figure.value())
                .containsExactly(figures.split(" / ", -1));
    }

    @Test
    void anOptionExplainsItself() {
        assertThat(Packs.builtIn().hazard("electricity").options())
                .map(option -> option.usage() + ": " + option.explain())
                .containsExactly(
                        "--voltage jolt|low|medium|high: How strong the shock is. Needed.",
                        "--ungrounded: A successful save cancels the damage.",
                        "--dc NUMBER: Replaces the base DC.");
        assertThat(Packs.builtIn().hazard("heat").options().get(0).explain()).isEqualTo("How hot it is. Default: hot.");
    }

    @Test
    void aTotalFollowsItsScoreAndARollAlsoCountsConditionsAndBonuses() {
        Table table = exposed("set Scout --dex-damage 2\ncondition Scout fatigued\nbonus Scout reflex 5");
        Creature scout = table.world().creature("Scout");
        Body body = table.world().scene().body(scout, question -> Answer.of(1), null);
        assertThat(scout.vitals().total(scout.sheet(), Stat.REFLEX)).isEqualTo(-1);
        assertThat(scout.vitals().total(scout.sheet(), scout.sheet().game().stat("endurance")))
                .isEqualTo(3);
        assertThat(Saves.modifier(body, Stat.REFLEX)).isEqualTo(-2 + 5);
        assertThat(scout.vitals().isDrained(scout.sheet())).isFalse();
        assertThat(table.play("set Scout --str-drain 1")
                        .world()
                        .creature("Scout")
                        .vitals()
                        .isDrained(scout.sheet()))
                .isTrue();
    }

    @Test
    void aPercentileCharactersTotalsAreAsGiven() {
        Creature drifter = Party.of(Party.DRIFTER + " --fort 4").world().creature("Drifter");
        assertThat(drifter.vitals().score(drifter.sheet(), Ability.CON)).isEqualTo(4);
        assertThat(drifter.vitals().total(drifter.sheet(), Stat.FORT)).isEqualTo(4);
    }
}
