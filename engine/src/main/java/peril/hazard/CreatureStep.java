package peril.hazard;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.BonusTerms;
import peril.creature.Narration;
import peril.dice.Chance;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.dice.Span;
import peril.dice.Waiting;
import peril.text.Refusal;

/**
 * One step for one character, with access to their agenda. It is either a command's work or something that has
 * fallen due.
 */
public final class CreatureStep {
    private static final int MOST_DEFERRALS = 100;

    private final Scene scene;
    private final Body body;
    private Agenda agenda;
    private boolean beforeDawn;
    private @Nullable Runnable last;

    // Used only by split(): the firing that was put off, and whether the agenda was used after it.
    private boolean splitting;
    private @Nullable Due putOff;
    private boolean wentOn;

    private CreatureStep(Creature creature, Scene scene, Chance chance, @Nullable Narration narration) {
        this.scene = scene;
        this.body = scene.body(creature, chance, narration);
        this.agenda = creature.agenda();
    }

    /** Does something to a character, and returns them as they are afterwards. */
    public static Creature undergo(
            Creature creature, Consumer<CreatureStep> act, Scene scene, Chance chance, @Nullable Narration narration) {
        CreatureStep step = new CreatureStep(creature, scene, chance, narration);
        step.body.about(Question.IMPROVISED, Secrecy.NAMED);
        act.accept(step);
        step.playDeferred();
        step.settle();
        if (step.last != null) {
            step.last.run();
        }
        return new Creature(step.body.sheet(), step.body.vitals(), step.agenda);
    }

    /** Plays something due on a character's agenda. */
    public static Creature play(Creature creature, Due due, Scene scene, Chance chance, @Nullable Narration narration) {
        if (!due.isSelfContained()) {
            return undergo(creature, step -> step.meet(due), scene, chance, narration);
        }
        Body body = scene.body(creature, chance, narration);
        AgendaChange change = AgendaChange.of(due.entry().course(), body);
        return new Creature(creature.sheet(), body.vitals(), change.apply(creature.agenda(), due, body));
    }

    /**
     * Does the work as far as its first firing. Returns null if the work needs the vitals or a die before then, or
     * continues afterwards.
     */
    static @Nullable SplitStep split(Creature creature, Consumer<CreatureStep> work, Scene scene) {
        CreatureStep step = new CreatureStep(
                creature,
                scene,
                question -> {
                    throw new Waiting(question);
                },
                null);
        step.splitting = true;
        try {
            work.accept(step);
        } catch (Waiting roll) {
            return null;
        }
        return step.body.isTouched() || step.wentOn
                ? null
                : new SplitStep(step.agenda, step.putOff, scene.now(), step.beforeDawn);
    }

    void meet(Due due) {
        Entry entry = due.entry();
        Course course = entry.course();
        if (course instanceof Course.Running running) {
            running.introduce(body);
        } else {
            body.about(course.cause(), Secrecy.NAMED);
        }
        beforeDawn = due.phase() == Due.Phase.FIRE;
        if (due.phase() == Due.Phase.RUN_OUT) {
            Exposures.runOut(this, entry);
            // A shelter may have run out, so check the weather again after everything else that runs out now.
            if (agenda.entries().stream().anyMatch(each -> each.course().phase() == Due.Phase.GROUP)) {
                set(agenda.map(each -> each.course().phase() == Due.Phase.GROUP ? each.dueAt(now()) : each));
            }
        } else if (!(course instanceof Course.Running running)) {
            course.fire(this, entry);
        } else if (running.mechanism().isSelfContained()) {
            set(AgendaChange.of(course, body).apply(agenda, due, body));
        } else {
            running.mechanism().fire(this, entry);
        }
        if (due.phase() == Due.Phase.BEGIN) {
            refresh();
        }
    }

    /** Updates the character's exposure to any weather, after a change that may affect it. */
    public void refresh() {
        for (Entry entry : agenda.entries()) {
            entry.course().refresh(this);
        }
    }

    /** Plays the parts of effects that had to wait for the agenda, and any that those bring. */
    public void playDeferred() {
        int played = 0;
        for (List<Body.Deferred> parts = body.takeDeferred(); !parts.isEmpty(); parts = body.takeDeferred()) {
            played += parts.size();
            if (played > MOST_DEFERRALS) {
                throw new Refusal(
                        parts.get(0).cause() + " would expose " + body.sheet().name() + " without end.",
                        "Give it an onset, or take the expose out of its effect.");
            }
            for (Body.Deferred part : parts) {
                body.about(part.cause(), part.secrecy());
                if (!body.isDead()) {
                    ((AgendaPart) part.work()).play(this);
                }
            }
        }
    }

    /** Has this done at the very end, once the conditions that have landed are on the agenda. */
    public void lastly(Runnable work) {
        wentOn = true;
        last = work;
    }

    /** Notes that any dawn at this instant has not been played yet. */
    public void comesBeforeDawn() {
        beforeDawn = true;
    }

    /** Only steps of the living are split, so this need not read the vitals, which would prevent the split. */
    public boolean isDead() {
        return !splitting && body.isDead();
    }

    public Body body() {
        return body;
    }

    public Scene scene() {
        return scene;
    }

    public long now() {
        return scene.now();
    }

    public Agenda agenda() {
        wentOn |= putOff != null;
        return agenda;
    }

    public void set(Agenda next) {
        wentOn |= putOff != null;
        agenda = next;
        body.set(agenda.modifiers(body.sheet(), scene.reach(body.sheet())));
    }

    /** Tells running hazards of each lasting bonus that has begun or stopped, compared with {@code before}. */
    public void bonusesChangedFrom(List<Bonus> before) {
        List<Bonus> after = body.modifiers().bonuses();
        for (Entry entry : agenda.entries()) {
            Course.Running running = entry.running();
            if (running != null) {
                Stream.concat(before.stream(), after.stream())
                        .distinct()
                        .filter(bonus -> bonus.terms().use() == BonusTerms.Use.ALWAYS)
                        .filter(bonus -> before.contains(bonus) != after.contains(bonus))
                        .forEach(bonus -> running.mechanism().bonusChanged(this, entry, bonus, after.contains(bonus)));
            }
        }
    }

    /** Puts a hazard on the agenda. With no delay, it fires at once. */
    public void start(Course.Running course, long delay, long until) {
        Entry entry = new Entry(course, new NextFiring(course.progress(), delay).due(course.mechanism(), now()), until);
        set(agenda.plus(entry));
        if (delay == 0) {
            int index = agenda.entries().lastIndexOf(entry);
            Due due = new Due(entry, index, now(), beforeDawn ? Due.Phase.FIRE : Due.Phase.BEGIN);
            if (splitting) {
                putOff = due;
                wentOn |= course.exposure().reachesAgenda();
            } else {
                set(AgendaChange.of(course, body).apply(agenda, due, body));
            }
        }
    }

    /**
     * Begins something that lasts for this span, which was rolled as {@code seconds}. {@code begin} is given its
     * end.
     */
    public void lasting(Span span, long seconds, LongConsumer begin) {
        long until = now() + seconds;
        List<Entry> before = agenda.entries();
        begin.accept(until);
        if (span.namesATurn()) {
            set(agenda.map(entry -> entry.until() == until && !before.contains(entry)
                    ? entry.endingAt(until, TurnPoint.toFind(span.turn()))
                    : entry));
        }
    }

    /** Changes the options of surroundings that the character is already in. False if they are not in them. */
    public boolean alter(Exposure exposure, long until) {
        Entry entry = agenda.find(exposure.id());
        if (entry != null) {
            set(agenda.map(each -> each.runs(exposure.id())
                    ? new Entry(
                            new Course.Running(exposure, each.progress(), ((Course.Running) each.course()).named()),
                            each.due(),
                            until)
                    : each));
            body.tell(voice -> "Already in it, so the clocks run on.");
        }
        return entry != null;
    }

    private void settle() {
        agenda = AgendaChange.of(NextFiring.OVER, body).apply(agenda, now(), beforeDawn, body);
    }
}
