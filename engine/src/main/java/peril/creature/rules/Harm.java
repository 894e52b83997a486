package peril.creature.rules;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Defenses;
import peril.creature.HarmRules;
import peril.creature.Hit;
import peril.creature.Narration;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Vitals;
import peril.creature.stats.Ability;
import peril.creature.stats.DamageTypes;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.dice.Question;
import peril.dice.Secrecy;

/** Hit points and ability scores going down, in any game. */
public final class Harm {
    private Harm() {}

    /** Deals one part of a blow. {@code type} may be empty; {@code arithmetic} is what the log shows of the roll. */
    public static void damage(Body body, int rolled, String type, Hit hit, Supplier<String> arithmetic) {
        Sheet sheet = body.sheet();
        HarmRules rules = sheet.game().harm();
        Vitals before = body.vitals();
        Defenses defenses = body.defenses();
        int taken = defenses.against(rolled, type);
        int absorbed = Math.min(taken, before.temporaryHp());
        int amount = taken - absorbed;

        body.set(before.withTemporaryHp(before.temporaryHp() - absorbed));
        if (type.equals(DamageTypes.NONLETHAL)) {
            hit.addNonlethal(taken);
        } else {
            hit.absorb(absorbed);
            hit.add(amount, before.hp(sheet));
        }
        if (taken > 0) {
            body.feel();
        }
        rules.lose(body, amount, type, hit);
        body.tell(voice -> rolled + " " + damageWord(voice.gm() || body.secrecy() == Secrecy.NAMED ? type : "", voice)
                + arithmetic.get()
                + (taken == rolled ? "" : ", " + taken + " after " + defenses.say(type))
                + (absorbed == 0 ? "" : ", " + absorbed + " to temporary hit points")
                + rules.sayLoss(body, before, amount, type)
                + ", " + left(body) + ".");
        if (taken > 0) {
            body.hurt();
            jolt(body);
        }
    }

    private static void jolt(Body body) {
        List<Condition> conditions = body.modifiers().conditions();
        for (int i = 0; i < conditions.size(); i++) {
            if (conditions.get(i).untilDamaged()) {
                body.lift(conditions.get(i).id());
            }
        }
        body.mark(narration -> body.modifiers().onDamage().forEach(narration::remind));
    }

    /** Lowers a score, which stops at 0, and gives the points that landed. {@code kind} is damage or drain. */
    public static int damageAbility(
            Body body, Ability ability, int amount, Track.Purpose kind, Supplier<String> arithmetic) {
        Vitals before = body.vitals();
        Track track = track(body, ability, kind);
        int landed = body.sheet().game().harm().countsPastZero(ability, kind)
                ? amount
                : Math.min(amount, body.score(ability));
        if (landed > 0) {
            body.feel();
        }
        Statuses.change(body, before.plus(track, landed));
        body.tell(voice -> amount + " " + track.label() + source(voice) + arithmetic.get() + ", "
                + now(body, ability, before) + ".");
        body.sheet().game().harm().afterScoreChange(body, ability);
        return landed;
    }

    /** Whether the odds leave out all harm to this ability. */
    public static boolean isLeftOut(Body body, Ability ability) {
        Track drain = body.sheet().game().track(ability, Track.Purpose.DRAIN);
        return drain != null && body.vitals().leavesOut(track(body, ability, Track.Purpose.DAMAGE), drain);
    }

    /** Turns one point of damage into drain. */
    public static void drainOne(Body body, Ability ability) {
        int most = body.maxHp();
        boolean wasDying = body.vitals().status() == Status.DYING;
        // Where damage and drain count differently, this may move hit points.
        Statuses.change(
                body,
                body.vitals()
                        .plus(track(body, ability, Track.Purpose.DAMAGE), -1)
                        .plus(track(body, ability, Track.Purpose.DRAIN), 1));
        if (wasDying && body.vitals().status() == Status.STABLE) {
            // Hit points that return because damage became drain are not healing, so they do not stabilize.
            body.set(body.vitals().with(Status.DYING));
        }
        body.tell(voice -> "1 point of that " + ability.label() + " is drained for good"
                + (most == body.maxHp() ? "" : ", " + left(body)) + ".");
        body.mark(narration -> narration.highlight(ability.label() + " drained"));
    }

    /** A creature whose game lacks the track was refused beforehand, by a {@link Need}. */
    static Track track(Body body, Ability ability, Track.Purpose kind) {
        return Objects.requireNonNull(body.sheet().game().track(ability, kind));
    }

    /** "Con 11 of 13", with hit points if they moved too. */
    static String now(Body body, Ability ability, Vitals before) {
        Sheet sheet = body.sheet();
        boolean moved = before.maxHp(sheet) != body.vitals().maxHp(sheet);
        return ability.label() + " " + body.score(ability) + " of " + sheet.get(ability.stat())
                + (moved ? ", hit points " + body.hp() + " of " + body.maxHp() : "");
    }

    /** "9 of 22 left". */
    public static String left(Body body) {
        return body.hp() + " of " + body.maxHp() + " left";
    }

    /** "cold damage"; a longer name does not read well in front. */
    private static String damageWord(String type, Narration.Voice voice) {
        if (!type.isEmpty() && voice.cause().equals("persistent " + type)) {
            return voice.cause() + " damage";
        }
        if (!type.isEmpty() && !type.equals(voice.cause())) {
            return type + " damage" + source(voice);
        }
        boolean inFront = !voice.cause().contains(" ") && !voice.cause().equals(Question.IMPROVISED);
        return inFront ? voice.cause() + " damage" : "damage" + source(voice);
    }

    /** Names the cause of damage that no roll has led up to. */
    static String source(Narration.Voice voice) {
        return voice.opening() && !voice.cause().equals(Question.IMPROVISED) ? " from " + voice.cause() : "";
    }
}
