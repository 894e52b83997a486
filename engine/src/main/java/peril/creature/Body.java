package peril.creature;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.dice.Answer;
import peril.dice.Chance;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.NamedTurn;
import peril.dice.Question;
import peril.dice.Secrecy;

/**
 * A character for the length of one step: the only mutable thing that a rule touches. It knows nothing of the agenda,
 * so whatever is done to it depends on its sheet, modifiers, vitals and dice alone.
 */
public final class Body {

    /** Work that needs the agenda, which a body cannot reach. Whoever plays the step does it afterwards. */
    public interface Postponable {}

    /** A piece of postponed work, with the cause and secrecy that it had. */
    public record Deferred(Postponable work, String cause, Secrecy secrecy) {}

    private final HouseRules rules;
    private final long now;
    private final Chance chance;
    private final @Nullable Narration narration;
    private Sheet sheet;
    private Vitals vitals;
    private Modifiers modifiers;
    private Modifiers ofAgenda;
    private ConditionChanges changes = ConditionChanges.NONE;
    private List<Deferred> deferred = List.of();
    private boolean touched;
    private @Nullable Body saver;
    private @Nullable Sheet healer;
    private String patient = "";
    private String cause = "";
    private Secrecy secrecy = Secrecy.NAMED;
    private Secrecy onceFelt = Secrecy.UNEXPLAINED;
    private @Nullable Consumer<Body> onFeeling;

    public Body(
            Sheet sheet,
            Vitals vitals,
            Modifiers modifiers,
            HouseRules rules,
            long now,
            Chance chance,
            @Nullable Narration narration) {
        this.sheet = sheet;
        this.vitals = vitals;
        this.modifiers = modifiers;
        this.ofAgenda = modifiers;
        this.rules = rules;
        this.now = now;
        this.chance = chance;
        this.narration = narration;
    }

    public Sheet sheet() {
        return sheet;
    }

    public Vitals vitals() {
        touched = true;
        return vitals;
    }

    /** Whether a rule has looked at the vitals, or changed them, the sheet or the conditions. */
    public boolean isTouched() {
        return touched;
    }

    public Modifiers modifiers() {
        return modifiers;
    }

    public HouseRules rules() {
        return rules;
    }

    public boolean isDead() {
        return vitals().isDead();
    }

    public boolean isHelpless() {
        return modifiers.isHelpless(sheet, vitals());
    }

    /** The sheet's defenses, plus any temporary resistance. */
    public Defenses defenses() {
        Defenses defenses = sheet.defenses();
        List<Bonus> bonuses = modifiers.bonuses();
        for (int i = 0; i < bonuses.size(); i++) {
            Bonus bonus = bonuses.get(i);
            defenses = bonus.isResistance() ? defenses.resisting(bonus.target().against(), bonus.value()) : defenses;
        }
        return defenses;
    }

    /** As {@link Sheet#protection}, or else a resistance that they have for a time. */
    public String protection(String against) {
        String own = sheet.protection(against);
        return own.isEmpty() && !modifiers.bonuses().isEmpty() ? defenses().protection(against, sheet.game()) : own;
    }

    public int hp() {
        return vitals().hp(sheet);
    }

    public int maxHp() {
        return vitals().maxHp(sheet);
    }

    public int score(Ability ability) {
        return vitals().score(sheet, ability);
    }

    public void set(Sheet next) {
        touched = true;
        sheet = next;
    }

    /** Takes the modifiers of a changed agenda. */
    public void set(Modifiers next) {
        ofAgenda = next;
        modifiers = changes.appliedTo(next);
    }

    /** Applies limits that the firing hazard has just imposed, which are not yet on the agenda. */
    public void hold(RecoveryLimits limits) {
        set(ofAgenda.plus(Modifiers.of(limits)));
    }

    /** Runs the work so that its first save uses this other sheet and these timed bonuses. */
    public void savingAs(Sheet other, List<Bonus> bonuses, Runnable work) {
        saver = new Body(other, vitals(), modifiers.withBonuses(bonuses), rules, now, chance, null);
        work.run();
        saver = null;
    }

    /** Names the character who rolls the dice of any healing from here on. */
    public void healedBy(Sheet other) {
        healer = other;
    }

    /** From here on, their rolls are first aid for the one of this name. */
    public void aiding(String name) {
        patient = name;
    }

    /** Returns the body whose numbers the next save uses. One set by {@link #savingAs} is returned only once. */
    public Body takeSaver() {
        Body taken = saver == null ? this : saver;
        saver = null;
        return taken;
    }

    /** Puts vitals in place as they are. {@link Statuses#change} also works out their status. */
    public void set(Vitals next) {
        touched = true;
        vitals = next;
    }

    public void inflict(Condition condition, long seconds, @Nullable NamedTurn turn) {
        mark(told -> told.announce(condition.id()));
        change(changes.inflicting(new ConditionChanges.Inflicted(condition, seconds, turn)));
    }

    /** Ends a condition that the creature had before this step, whether it is timed or a hazard holds it. */
    public void lift(String id) {
        if (ofAgenda.conditions().stream().anyMatch(condition -> condition.id().equals(id))) {
            change(changes.lifting(id));
        }
    }

    /** Takes back a {@link #lift}, since the condition has just landed again. */
    public void keep(String id) {
        change(changes.keeping(id));
    }

    /** Starts the period of the timer with this id afresh, if the game has one. */
    public void restart(String timer) {
        if (sheet.game().timers().stream().anyMatch(each -> each.id().equals(timer))) {
            change(changes.restarting(timer));
        }
    }

    /** Notes that damage was taken, which in some games interrupts a rest. */
    public void hurt() {
        if (sheet.game().rests().areInterrupted()) {
            change(changes.hurting());
        }
    }

    /** Notes that a nightly or a long rest is finished. */
    void rested() {
        change(changes.resting());
    }

    /** Uses up a bonus that counts once. */
    public void spend(Bonus bonus, boolean unseen) {
        change(changes.spending(new ConditionChanges.Spent(bonus, unseen)));
    }

    private void change(ConditionChanges next) {
        touched = true;
        changes = next;
        modifiers = next.appliedTo(ofAgenda);
    }

    /** Returns the changes to conditions since the last call, and clears them. */
    public ConditionChanges takeChanges() {
        ConditionChanges taken = changes;
        changes = ConditionChanges.NONE;
        return taken;
    }

    public void defer(Postponable work) {
        touched = true;
        deferred = deferred.isEmpty() ? new ArrayList<>(2) : deferred;
        deferred.add(new Deferred(work, cause, secrecy));
    }

    /** Returns the work that has been deferred since the last call, and clears it. */
    public List<Deferred> takeDeferred() {
        List<Deferred> taken = deferred;
        deferred = List.of();
        return taken;
    }

    /**
     * Notes that the character has felt a hidden hazard. From here on the player is told its effects, but not its
     * name.
     */
    public void feel() {
        secrecy = secrecy == Secrecy.HIDDEN ? onceFelt : secrecy;
        Consumer<Body> first = onFeeling;
        if (first != null) {
            onFeeling = null;
            first.accept(this);
        }
    }

    /** Sets a callback to run once, at the next call of {@link #feel}. */
    public void awaitFeeling(Consumer<Body> first) {
        onFeeling = first;
    }

    /** Cancels the callback of {@link #awaitFeeling}, and returns true if it had not run. */
    public boolean feltNothing() {
        boolean nothing = onFeeling != null;
        onFeeling = null;
        return nothing;
    }

    /** The same as {@link #about(String, Secrecy)}, with what the player may know of a hidden cause once it is felt. */
    public void about(String nextCause, Secrecy nextSecrecy, Secrecy felt) {
        about(nextCause, nextSecrecy);
        onceFelt = felt;
    }

    /** Says what the rolls and words that follow are about. */
    public void about(String nextCause, Secrecy nextSecrecy) {
        cause = nextCause;
        secrecy = nextSecrecy;
    }

    public String cause() {
        return cause;
    }

    public Secrecy secrecy() {
        return secrecy;
    }

    public Answer roll(String purpose, Dice dice) {
        return roll(purpose, dice, Question.Amount.OTHER);
    }

    public Answer roll(String purpose, Dice dice, Question.Amount amount) {
        return dice.isFixed() ? Answer.of(dice.least()) : ask(purpose, dice, null, amount);
    }

    public Answer roll(String purpose, Check check) {
        return ask(purpose, check.dice(), check, Question.Amount.OTHER);
    }

    private Answer ask(String purpose, Dice dice, @Nullable Check check, Question.Amount amount) {
        Question question = new Question(
                sheet.name(),
                sheet.id(),
                now,
                cause,
                purpose,
                secrecy,
                dice,
                check,
                amount,
                healer(purpose, check),
                patient);
        Answer answer = chance.answer(question);
        if (narration != null) {
            narration.rolled(question, answer);
        }
        return answer;
    }

    /** The name of whoever makes this roll for them, if it is a healer's. */
    private String healer(String purpose, @Nullable Check check) {
        if (Question.isHealers(purpose, check)) {
            Routine.Care care = sheet.routine().care();
            return care == null ? "" : care.healer();
        }
        return healer != null && purpose.equals(Question.HEALING) ? healer.name() : "";
    }

    /** Tells the GM, and the player unless the cause is hidden. */
    public void tell(Narration.Sentence sentence) {
        if (narration != null) {
            narration.tell(sentence, cause, secrecy);
        }
    }

    /** Tells the GM alone. */
    public void aside(Narration.Sentence sentence) {
        if (narration != null) {
            narration.tell(sentence, cause, Secrecy.HIDDEN);
        }
    }

    /**
     * Notes that the outcome depends on this stat, so that the log can mention any ruling that gave the creature
     * the stat.
     */
    public void countOn(Stat stat) {
        if (narration != null) {
            Optional.ofNullable(sheet.game().ruling(this, stat)).ifPresent(narration::note);
        }
    }

    /** Adds a highlight, reminder or stop, if anyone is listening. */
    public void mark(Consumer<Narration> mark) {
        if (narration != null) {
            mark.accept(narration);
        }
    }
}
