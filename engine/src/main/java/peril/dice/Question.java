package peril.dice;

import org.jspecify.annotations.Nullable;
import peril.text.English;

/**
 * One roll that the rules ask for.
 *
 * @param whoId the id on their sheet
 * @param cause the id of the hazard that asks, or a plain word such as {@code dying}
 * @param purpose what is rolled: {@code Fortitude}, {@code Survival}, {@code damage}, {@code Con damage}
 * @param check present when only passing or failing matters
 * @param by the name of the healer who rolls it for them; empty if it is their own, or the healer is none of the party
 * @param patient the name of the one to whom they give first aid with it; otherwise empty
 */
public record Question(
        String who,
        String whoId,
        long at,
        String cause,
        String purpose,
        Secrecy secrecy,
        Dice dice,
        @Nullable Check check,
        Amount amount,
        String by,
        String patient) {
    /** What a roll that is no check gives. */
    public enum Amount {
        OTHER,
        DAMAGE,
        /** The dice of a bonus, which come just before the roll that it helps. */
        BONUS
    }

    public Question(
            String who,
            String whoId,
            long at,
            String cause,
            String purpose,
            Secrecy secrecy,
            Dice dice,
            @Nullable Check check) {
        this(who, whoId, at, cause, purpose, secrecy, dice, check, Amount.OTHER, "", "");
    }

    /** The cause given to what comes on the GM's word. */
    public static final String IMPROVISED = "danger";

    /** The one save whose name says what it is against. */
    public static final String DEATH_SAVE = "Death save";

    /** Healing that a player rolls even if they roll only their saves. */
    public static final String HIT_DIE = "Hit Die";

    /** A percent chance on which a character's own life hangs, and which their player so rolls like a save. */
    public static final String OWN_CHANCE = "percent chance";

    public static final String HEALING = "healing";
    public static final String HEALER = "healer's";
    public static final String MEDICINE = "Medicine";

    /** The name of the one whose die it is. */
    public String roller() {
        return by.isEmpty() ? who : by;
    }

    public boolean isBonusDie() {
        return amount == Amount.BONUS;
    }

    /** The cause of a guide's rolls. */
    public static final String NAVIGATION = "finding-the-way";

    /**
     * Whether this is a hidden roll that the player knows is being made. They may throw the die, but are not told
     * the result.
     */
    public boolean isBlind() {
        return check != null && cause.equals(NAVIGATION);
    }

    /** Whether this is the check of a healer who gives standing care. */
    public boolean isHealers() {
        return isHealers(purpose, check);
    }

    public static boolean isHealers(String purpose, @Nullable Check check) {
        return check != null && check.role() == Check.Role.HELP && (purpose.equals(HEALER) || purpose.equals(MEDICINE));
    }

    /** Whether this is a check that only earns a bonus on the save after it. */
    public boolean isHelp() {
        return check != null && check.role() == Check.Role.HELP;
    }

    /** "Fortitude against cold", in the words that the GM or the player may read. */
    public String label(boolean forGm) {
        String name = secrecy.name(cause, forGm || isBlind());
        return amount == Amount.BONUS || (amount == Amount.DAMAGE && name.equals(IMPROVISED))
                ? English.capital(purpose)
                : amount == Amount.DAMAGE ? English.capital(purpose) + " from " + name : label(purpose, check, name);
    }

    /**
     * The label as it is shown to whoever rolls. A healer's includes the patient: "Healing of cure wounds, for
     * Val".
     */
    public String request(boolean forGm) {
        String helped = roller().equals(who) ? patient : who;
        return label(forGm) + (helped.isEmpty() ? "" : ", for " + helped);
    }

    public static String label(String purpose, @Nullable Check check, String cause) {
        String what = English.capital(purpose);
        if (purpose.equals(HIT_DIE)
                || (check != null && check.role() == Check.Role.SAVE && purpose.equals(DEATH_SAVE))) {
            return what;
        }
        if (check != null && (check.role() == Check.Role.TASK || check.role() == Check.Role.MEASURED)) {
            return what + " check" + (cause.equals(IMPROVISED) ? "" : " for " + cause);
        }
        if (check != null && check.role() != Check.Role.CHANCE) {
            return what + (check.role() == Check.Role.SAVE ? " against " : " check against ") + cause;
        }
        return cause.equals(IMPROVISED) ? what : what + " of " + cause;
    }
}
