package peril.app.imports.draft;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import peril.app.imports.document.Datum;
import peril.paste.Monster;
import peril.text.Mend;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * One character as a file gives them, whatever its format. A reader fills it in, in the words of the command
 * language: each figure under the option of {@code set} that takes it.
 */
public final class Draft {

    public static final String HP = "hp";
    public static final String LEVEL = "level";
    public static final String CURRENT_HP = "current-hp";
    public static final String TEMP_HP = "temp-hp";
    public static final String HIT_DIE = "hit-die";
    public static final String HIT_DICE_LEFT = "hit-dice";
    public static final String MEDICINE = "medicine";
    public static final String SURVIVAL = "survival";
    public static final String SPEED = "speed";
    public static final String DARKVISION = "darkvision";
    /** The skills of 5e and Pathfinder 2e that a sheet keeps. Both rest on Wis. */
    public static final List<String> SKILLS = List.of(MEDICINE, SURVIVAL);

    /** Days of food and of water for each day, under their options. */
    public static final List<String> APPETITES = List.of("eats", "drinks");

    /** The working is the arithmetic, and is empty if the file states the figure. */
    public record Figure(Datum datum, String working) {}

    private final String nameInFile;
    private Datum name;
    private String game;
    private boolean guessed;
    private String group = "";
    private @Nullable Monster monster;
    private final Map<String, Figure> figures = new LinkedHashMap<>();
    private final DefenseLists defenses = new DefenseLists();
    private final Map<String, Boolean> belongings = new LinkedHashMap<>();
    private final Map<String, Integer> conditions = new LinkedHashMap<>();
    private final Set<String> uncounted = new LinkedHashSet<>();
    private final Set<String> remarks = new LinkedHashSet<>();
    private @Nullable Refusal fault;

    private Draft(Datum name, String game) {
        this.nameInFile = name.text();
        this.name = name;
        this.game = game;
    }

    /** A refusal is kept with the draft, so that the file's other characters can still be chosen. */
    public static Draft read(Datum name, String game, Consumer<Draft> reader) {
        Draft draft = new Draft(name, game);
        try {
            reader.accept(draft);
        } catch (Refusal refusal) {
            draft.fault = refusal.at(name.place());
        }
        return draft;
    }

    /** For a file that has no rows or lines to point to. */
    public static Draft read(String file, String name, String game, Consumer<Draft> reader) {
        return read(new Datum(name.isEmpty() ? file : file + ", " + Refusal.quote(name), name), game, reader);
    }

    public void rename(String next) {
        if (!next.equals(name.text())) {
            remark("Called " + Refusal.quote(nameInFile) + " in the file.");
            name = new Datum(name.place(), next);
        }
    }

    /** Says that this is the GM's creature, and no player's character, and keeps the text in which its hazards are. */
    public void markMonster(Monster printed) {
        monster = printed;
    }

    public boolean isMonster() {
        return monster != null;
    }

    public Optional<Monster> monster() {
        return Optional.ofNullable(monster);
    }

    public void game(String id) {
        game = id;
    }

    /** Says that the file could be of other games too. */
    void markGuessed() {
        guessed = true;
    }

    public boolean showsItsGame() {
        return !guessed;
    }

    public void group(String next) {
        group = next;
    }

    /** Empty if the file names none. */
    public String group() {
        return group;
    }

    public void put(String option, Sum sum) {
        figures.put(
                option,
                new Figure(new Datum(name.place(), Integer.toString(sum.value())), UserText.printable(sum.working())));
    }

    public void put(String option, int stated) {
        put(option, Sum.stated(stated));
    }

    public void put(String option, Datum typed) {
        figures.put(option, new Figure(typed, ""));
    }

    /** Says that they have, or surely lack, a trait or a piece of gear. */
    public void has(String id, boolean has) {
        belongings.merge(id, has, Boolean::logicalOr);
    }

    public void darkvision(boolean has) {
        if (has) {
            has(DARKVISION, true);
        }
    }

    /** The value is 0 for a condition that has none. */
    public void condition(String id, int value) {
        conditions.merge(id, value, Math::max);
    }

    /** Names something in the file that might change a figure. */
    public void uncounted(String thing) {
        uncounted.add(UserText.printable(thing.length() > 120 ? thing.substring(0, 120) + "..." : thing));
    }

    public void remark(String sentence) {
        remarks.add(UserText.printable(sentence));
    }

    /** A remark that may explain a fault too, and so is added to any. */
    public void caution(String sentence) {
        remark(sentence);
        if (fault != null) {
            fault = fault.plus(Mend.advice(UserText.printable(sentence)));
        }
    }

    public Datum name() {
        return name;
    }

    public String nameInFile() {
        return nameInFile;
    }

    /** The value of {@code --system}. */
    public String game() {
        return game;
    }

    public Map<String, Figure> figures() {
        return Collections.unmodifiableMap(figures);
    }

    public DefenseLists defenses() {
        return defenses;
    }

    public Map<String, Boolean> belongings() {
        return Collections.unmodifiableMap(belongings);
    }

    public Map<String, Integer> conditions() {
        return Collections.unmodifiableMap(conditions);
    }

    public List<String> uncounted() {
        return List.copyOf(uncounted);
    }

    public List<String> remarks() {
        return List.copyOf(remarks);
    }

    public Optional<Refusal> fault() {
        return Optional.ofNullable(fault);
    }
}
