package peril.games.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import peril.creature.Body;
import peril.creature.GameSystem;
import peril.creature.HarmRules;
import peril.creature.Hit;
import peril.creature.HouseRules;
import peril.creature.Modifiers;
import peril.creature.RestRules;
import peril.creature.RollRules;
import peril.creature.Sheet;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.rules.Harm;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.dice.SeededDice;
import peril.games.Games;

/** An invented kin of d20, made from the common parts. It dies at minus its Con, and keeps a count of cold damage apart. */
class KinTest {
    private static final Track.Layout LAYOUT = new Track.Layout();
    private static final AbilityHarm ABILITIES = new AbilityHarm(LAYOUT, AbilityHarm.Rule.LOWERS_SCORE, Stat.MOST);
    private static final Track CHILL = LAYOUT.add("chill", "chill", Track.Purpose.INTERNAL, 15);

    private static final class Kin extends NegativeHitPoints implements GameSystem {
        Kin() {
            super(ABILITIES);
        }

        @Override
        protected int deadAt(Sheet sheet, Vitals vitals) {
            return -sheet.get(Stat.CON);
        }

        @Override
        protected boolean stabilizes(Body body) {
            return false;
        }

        @Override
        protected boolean wakes(Body body) {
            return false;
        }

        @Override
        public void lose(Body body, int amount, String type, Hit hit) {
            if (type.equals("cold")) {
                body.set(body.vitals().plus(CHILL, amount));
            } else {
                super.lose(body, amount, type, hit);
            }
        }

        @Override
        public String id() {
            return "kin";
        }

        @Override
        public String title() {
            return "Kin";
        }

        @Override
        public List<Stat> stats() {
            return Stream.concat(Stream.of(Stat.HP), AbilityScores.stats()).toList();
        }

        @Override
        public List<Stat> keyStats() {
            return List.of();
        }

        @Override
        public List<Track> tracks() {
            return LAYOUT.tracks();
        }

        @Override
        public List<Status> statuses() {
            return List.of(Status.values());
        }

        @Override
        public List<Timer> timers() {
            return List.of();
        }

        @Override
        public RollRules rolls() {
            return new NaturalD20();
        }

        @Override
        public RestRules rests() {
            return Games.OBJECTS.rests();
        }

        @Override
        public HarmRules harm() {
            return this;
        }
    }

    private final Body body = new Body(
            Sheet.of("Val", new Kin(), Map.of(Stat.HP, 10, Stat.CON, 14)),
            Vitals.WHOLE,
            Modifiers.NONE,
            HouseRules.USUAL,
            0,
            new SeededDice(1),
            null);

    private void damage(int amount, String type) {
        Harm.damage(body, amount, type, new Hit(true, false), () -> "");
    }

    @Test
    void aGameIsToldTheTypeOfItsDamage() {
        damage(4, "cold");
        damage(3, "fire");

        assertThat(body.vitals().get(CHILL)).isEqualTo(4);
        assertThat(body.hp()).isEqualTo(7);
    }

    @Test
    void aGameSaysHowFarBelowZeroIsDeath() {
        damage(23, "");
        assertThat(body.vitals().status()).isEqualTo(Status.DYING);

        damage(1, "");
        assertThat(body.vitals().status()).isEqualTo(Status.DEAD);
    }
}
