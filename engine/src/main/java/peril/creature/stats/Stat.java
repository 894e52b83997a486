package peril.creature.stats;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import peril.text.English;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Measure;

/**
 * A number on a sheet, and an option of {@code add} and {@code set}. The constants are the words that packs and several
 * games share; a game declares any others itself. Each is made once, and compared by identity.
 */
public final class Stat {
    private static final AtomicInteger MADE = new AtomicInteger();
    private static final Pattern WITH_UNIT = Pattern.compile("[\\d.]+ ?[a-z']+\\.?");

    private static final List<String> HIT_DICE =
            IntStream.of(4, 6, 8, 10, 12, 20).mapToObj(sides -> "d" + sides).toList();

    /** The bound of any number but hit points and the like. */
    public static final int MOST = 1000;

    public static final Stat HP = number("hp", "hit points", 1, UserText.LARGEST);
    public static final Stat LEVEL = number("level", "level", 1, MOST);
    public static final Stat STR = score(Ability.STR);
    public static final Stat DEX = score(Ability.DEX);
    public static final Stat CON = score(Ability.CON);
    public static final Stat INT = score(Ability.INT);
    public static final Stat WIS = score(Ability.WIS);
    public static final Stat CHA = score(Ability.CHA);
    public static final Stat FORT = save("fort", "Fortitude", Ability.CON, "");
    public static final Stat REFLEX = save("reflex", "Reflex", Ability.DEX, "");
    public static final Stat WILL = save("will", "Will", Ability.WIS, "");
    public static final Stat SURVIVAL = skill("survival", "Survival", Ability.WIS);

    public static final Stat MEDICINE = skill("medicine", "Medicine", Ability.WIS);

    public static final Stat SPEED = number("speed", "Speed", 0, MOST);
    public static final Stat HIT_DIE = number("hit-die", "Hit Die", 4, 20);
    public static final Stat HARDNESS = number("hardness", "hardness", 0, UserText.LARGEST);

    /** The saves and skills that a pack of any game may name. */
    private static final List<Stat> OF_PACKS = List.of(FORT, REFLEX, WILL, SURVIVAL, MEDICINE);

    /** What sort of number it is. */
    public enum Category {
        NUMBER,
        /** An ability's score. */
        SCORE,
        SAVE,
        /** What is added to a check. */
        SKILL
    }

    private final int slot = MADE.getAndIncrement();
    private final String id;
    private final String label;
    private final Category kind;
    private final int least;
    private final int most;
    private final @Nullable Ability ability;
    private final String alias;

    private Stat(String id, String label, Category kind, int least, int most, @Nullable Ability ability, String alias) {
        this.id = id;
        this.label = label;
        this.kind = kind;
        this.least = least;
        this.most = most;
        this.ability = ability;
        this.alias = alias;
    }

    /** The save, skill or score that packs mean by this word, whether or not a game has it. */
    public static Optional<Stat> shared(String word) {
        return OF_PACKS.stream()
                .filter(stat -> stat.isCalled(word))
                .findFirst()
                .or(() -> Ability.named(word).map(Ability::stat));
    }

    public static Stat number(String id, String label, int least, int most) {
        return new Stat(id, label, Category.NUMBER, least, most, null, "");
    }

    /** {@code alias} is the shared word that it stands for, as a Con save does for {@code fort}; it may be empty. */
    public static Stat save(String id, String label, @Nullable Ability ability, String alias) {
        return new Stat(id, label, Category.SAVE, -MOST, MOST, ability, alias);
    }

    public static Stat skill(String id, String label, @Nullable Ability ability) {
        return new Stat(id, label, Category.SKILL, -MOST, MOST, ability, "");
    }

    /** The same, answering to a shared word too. */
    public Stat alsoCalled(String word) {
        return new Stat(id, label, kind, least, most, ability, word);
    }

    private static Stat score(Ability ability) {
        return new Stat(UserText.word(ability), ability.label(), Category.SCORE, 1, MOST, ability, "");
    }

    /** As it is typed and stored. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public Category kind() {
        return kind;
    }

    public Range range() {
        return new Range(least, most);
    }

    public int most() {
        return most;
    }

    /** The ability of which this is the score, or whose modifier is part of this total. */
    public @Nullable Ability ability() {
        return ability;
    }

    /** The word by which packs and JSON know it: {@code fort} for a Con save. */
    public String sharedId() {
        return alias.isEmpty() ? id : alias;
    }

    public boolean isCalled(String word) {
        return id.equals(word) || alias.equals(word);
    }

    /** Whether it is added to a die, and so is written with its sign. */
    public boolean isAdded() {
        return kind == Category.SAVE || kind == Category.SKILL;
    }

    /** The allowed values if this stat is a die, as the Hit Die is; otherwise empty. */
    public List<String> dice() {
        return equals(HIT_DIE) ? HIT_DICE : List.of();
    }

    /** A value as a sheet has it: "14", "+3", "d8". */
    public String write(int value) {
        return isAdded() ? English.signed(value) : (dice().isEmpty() ? "" : "d") + value;
    }

    /** With a value, as the log says it: "22 hit points", "Fortitude +3". */
    public String say(int value) {
        return equals(HP)
                ? English.counted(value, "hit point")
                : label + " " + write(value) + (equals(SPEED) ? " ft" : "");
    }

    /** Reads a value for this stat, within its bounds. A Speed is in feet, unless it has a unit. */
    public int parse(String typed) {
        if (!dice().isEmpty()) {
            String sides = UserText.key(typed).replaceFirst("^1?d", "");
            if (!dice().contains("d" + sides)) {
                throw new Refusal(
                        label + " cannot be " + Refusal.quote(typed) + ".",
                        "Choose from: " + String.join(", ", dice()) + ".");
            }
            return Integer.parseInt(sides);
        }
        boolean measured =
                equals(SPEED) && WITH_UNIT.matcher(UserText.key(typed)).matches();
        Message what = Message.of(
                Message.syntax(English.capital(label) + " (", ""), Message.option(id), Message.syntax(")", ""));
        return Refusal.about(
                "--" + id, () -> range().read(measured ? Long.toString(Math.round(Measure.feet(typed))) : typed, what));
    }

    /** Its place in a sheet's array of numbers. It differs from run to run, so it is never stored. */
    int slot() {
        return slot;
    }

    @Override
    public String toString() {
        return id;
    }
}
