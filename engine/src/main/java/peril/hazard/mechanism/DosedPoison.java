package peril.hazard.mechanism;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.Condition;
import peril.creature.DoseResistance;
import peril.creature.GameSystem;
import peril.creature.HazardRules;
import peril.creature.HouseRules;
import peril.creature.Modifiers;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.rules.Saves;
import peril.dice.Secrecy;
import peril.effect.Damage;
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.effect.Part;
import peril.games.Games;
import peril.hazard.Adjustment;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Mechanism;
import peril.hazard.NextFiring;
import peril.hazard.Progress;
import peril.text.English;
import peril.text.Fault;
import peril.units.Clock;
import peril.units.Durations;

/**
 * Venom that builds dose by dose against the game's {@link DoseResistance}, with no save. It keeps two entries: one in stage 0 that holds the
 * {@code count} until it clears, and one whose {@code stage} is the dose at work and {@code streak} its rounds done.
 *
 * @param wound the sting itself
 * @param immunities what makes a character immune to all but the sting
 */
public record DosedPoison(List<Dose> doses, Effect wound, List<String> immunities) implements Mechanism {

    /**
     * One row of the table.
     *
     * @param damage lands each round
     * @param effect lands once, as the dose takes hold
     * @param modifiers the pain and handicaps, for as long as the rounds last
     */
    public record Dose(int threshold, Effect damage, int rounds, Effect effect, Modifiers modifiers) {
        /** The mean hit points that it costs in all. */
        double meanDamage(HouseRules rules) {
            double mean = 0;
            for (Part part : damage.parts()) {
                mean += part instanceof Damage hurt ? hurt.dice().roughMean() : 0;
            }
            return Math.max(0, mean) * (rules.has(HazardRules.VENOM_EVERY_ROUND) ? rounds : 1);
        }

        @Override
        public String toString() {
            StringJoiner said = new StringJoiner("; ");
            said.add("threshold " + threshold);
            Stream.of(
                            effect.isNothing() ? "" : effect.toString(),
                            damage.isNothing() ? "" : damage + " each round",
                            modifiers.conditions().stream().map(Condition::id).collect(Collectors.joining(", ")),
                            modifiers.handicap().toString(),
                            rounds == 0 ? "" : English.counted(rounds, "round"))
                    .filter(words -> !words.isEmpty())
                    .forEach(said::add);
            return said.toString();
        }
    }

    @Override
    public Stream<Need> needs() {
        return Stream.concat(
                Stream.of(DosedPoison::lack),
                doses.stream()
                        .flatMap(dose -> Stream.concat(
                                dose.damage().needs(), dose.effect().needs())));
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        Body body = step.body();
        wound.land(body, Delivery.HIT);
        // The sting is felt, but the venom may still be secret.
        exposure.introduce(body);
        Entry first = step.agenda().find(exposure.id());
        int count = (first == null ? 0 : first.progress().count()) + 1;
        if (body.isDead() || Transmission.isImmune(body, immunities)) {
            return;
        }
        if (count > doses.size()) {
            body.tell(
                    voice -> "Has had " + English.counted(doses.size(), "dose") + " already, so another does nothing.");
            return;
        }
        Dose dose = doses.get(count - 1);
        body.countOn(rule(body).stat());
        boolean bites = resistance(body) < dose.threshold();
        body.tell(voice -> "Dose " + count + ": " + sayResistance(body) + voice.aside(", threshold " + dose.threshold())
                + (bites ? ", takes effect." : ", resisted."));
        Progress counted = Progress.FRESH.withCount(count);
        List<Entry> entries = new ArrayList<>();
        entries.add(new Entry(
                new Course.Running(exposure, counted),
                Clock.NEVER,
                step.now() + body.rules().seconds(HazardRules.DOSES_CLEAR)));
        if (bites && dose.rounds() > 0) {
            entries.add(atWork(new Course.Running(exposure, counted.withStage(count)), step.now() + Durations.ROUND));
        }
        for (Entry old : step.agenda().entries()) {
            if (!bites && old.runs(exposure.id()) && old.progress().stage() > 0) {
                entries.add(old.with(new Course.Running(exposure, old.progress().withCount(count))));
            }
        }
        step.set(step.agenda().replace(exposure.id(), entries));
        if (bites) {
            dose.effect().landAlone(body, Delivery.GRADUAL);
        }
    }

    /**
     * The entry of a dose whose next round is due then. It has an end time, so that a fight can end its pain in the
     * right turn.
     */
    static Entry atWork(Course.Running dose, long due) {
        Progress progress = dose.progress();
        long later = Math.max(0, dose.mechanism().mostStreak(progress.stage()) - progress.streak());
        return new Entry(
                dose, due, dose.mechanism().outlastsFirings(progress) ? due + later * Durations.ROUND : Clock.NEVER);
    }

    /** Ends the rounds and the pain, and keeps the count. */
    @Override
    public void antidote(CreatureStep step, String hazard) {
        Agenda before = step.agenda();
        Entry first = before.find(hazard);
        Course.Running running = first == null ? null : first.running();
        step.set(before.without(entry -> entry.runs(hazard) && entry.progress().stage() > 0));
        step.body().about(hazard, running == null || before.equals(step.agenda()) ? Secrecy.HIDDEN : running.secrecy());
        step.body()
                .tell(voice -> before.equals(step.agenda())
                        ? "No dose is at work, so the antidote does nothing."
                        : "The antidote works against " + voice.cause() + "; the doses still count.");
    }

    @Override
    public NextFiring fire(Progress progress, Body body) {
        if (progress.stage() == 0) {
            return NextFiring.OVER;
        }
        Dose dose = doses.get(progress.stage() - 1);
        int round = progress.streak() + 1;
        if (!dose.damage().isNothing() && (round == 1 || body.rules().has(HazardRules.VENOM_EVERY_ROUND))) {
            body.aside(voice -> English.capital(voice.cause()) + ", dose " + progress.stage() + ", round " + round
                    + " of " + dose.rounds() + ".");
            dose.damage().land(body, Delivery.GRADUAL);
        }
        return round >= dose.rounds() ? NextFiring.OVER : new NextFiring(progress.withStreak(round), Durations.ROUND);
    }

    /** The damage comes as a turn starts, and the pain of the last round must still be there for that turn. */
    @Override
    public boolean outlastsFirings(Progress progress) {
        return progress.stage() > 0
                && !doses.get(progress.stage() - 1).modifiers().equals(Modifiers.NONE);
    }

    @Override
    public Modifiers modifiers(Progress progress, Sheet sheet, double reach) {
        return progress.stage() == 0
                ? Modifiers.NONE
                : doses.get(progress.stage() - 1).modifiers();
    }

    @Override
    public int lastStage() {
        return doses.size();
    }

    @Override
    public List<Integer> doseRounds() {
        return doses.stream().map(Dose::rounds).toList();
    }

    @Override
    public int mostStreak(int stage) {
        return stage == 0 ? 0 : Math.max(0, doses.get(stage - 1).rounds() - 1);
    }

    @Override
    public int mostCount(int stage) {
        return doses.size();
    }

    @Override
    public boolean adjust(CreatureStep step, Exposure exposure, Adjustment adjustment) {
        DoseAdjustment.apply(step, exposure, adjustment);
        return true;
    }

    /** If their game has no rule for dosed poisons, this names the stat that another game's rule needs. */
    private static Optional<Fault> lack(Sheet sheet, String what) {
        DoseResistance rule = Stream.concat(Stream.of(sheet.game()), Games.played().stream())
                .flatMap(game -> Stream.ofNullable(game.rolls().doseResistance()))
                .findFirst()
                .orElseThrow();
        return Need.stat(rule.stat()).lack(sheet, what);
    }

    private static DoseResistance rule(Body body) {
        return Objects.requireNonNull(body.sheet().game().rolls().doseResistance());
    }

    private static List<Bonus> bonuses(Body body) {
        return Saves.bonuses(body, DoseResistance.TOTAL, "", null);
    }

    private static int resistance(Body body) {
        return rule(body).of(body.sheet()) + Saves.sum(bonuses(body));
    }

    private static String sayResistance(Body body) {
        return "resistance " + rule(body).say(body.sheet())
                + bonuses(body).stream().map(bonus -> " " + bonus.inSum()).collect(Collectors.joining()) + " = "
                + resistance(body);
    }

    @Override
    public String state(Progress progress, Body body) {
        if (progress.stage() > 0) {
            Dose dose = doses.get(progress.stage() - 1);
            return "dose " + progress.stage() + " at work, " + Math.max(1, dose.rounds() - progress.streak()) + " of "
                    + dose.rounds() + " rounds left";
        }
        if (progress.count() >= doses.size()) {
            return "next dose: nothing more";
        }
        Dose dose = doses.get(progress.count());
        long damage = Math.round(dose.meanDamage(body.rules()));
        return "next dose: "
                + (resistance(body) >= dose.threshold()
                        ? "resisted"
                        : damage > 0 ? "about " + damage + " damage" : "takes effect");
    }

    @Override
    public @Nullable Gauge gauge(Progress progress) {
        return new Gauge("doses", progress.count(), doses.size());
    }

    @Override
    public List<Condition> marks() {
        return doses.stream()
                .flatMap(dose -> dose.modifiers().conditions().stream())
                .toList();
    }

    @Override
    public boolean shows(Progress progress) {
        if (progress.stage() == 0) {
            return false;
        }
        Dose dose = doses.get(progress.stage() - 1);
        return progress.streak() > 0
                || dose.effect().canBeFelt()
                || !dose.modifiers().equals(Modifiers.NONE);
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        return IntStream.range(0, doses.size())
                .mapToObj(i -> new Figure("Dose " + (i + 1), doses.get(i).toString()))
                .toList();
    }
}
