package peril.pack.kinds;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;
import peril.text.Spelling;
import peril.text.UserText;

/** A mechanism as packs name it: its keys, the options it adds to {@code expose}, and how a row becomes one. */
public enum HazardKind {
    DISEASE(new DiseaseRow()),
    DOSED_POISON(new DosedPoisonRow()),
    POISON(new PoisonRow()),
    STRIKE(new StrikeRow()),
    SURROUNDINGS(new SurroundingsRow()),
    BREATH(new BreathRow()),
    DARK(new DarkRow()),
    FALLOUT(new RadiationRow()),
    STAGED(new StagedRow()),
    ONGOING(new OngoingRow()),
    AFFLICTION(new AfflictionRow()),
    HELD_BREATH(new HeldBreathRow()),
    ACTION(new ActionRow());

    /** What each kind supplies. */
    public interface Reader {
        List<Field> fields();

        Mechanism read(HazardFields fields);

        default List<Option> options(Row row) {
            return List.of();
        }
    }

    @SuppressWarnings("ImmutableEnumChecker") // Readers hold no state.
    public final Reader reader;

    /** Its own keys, then those common to all. */
    @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list.
    public final List<Field> allFields;

    HazardKind(Reader reader) {
        this.reader = reader;
        this.allFields =
                Stream.concat(reader.fields().stream(), Format.HAZARD.stream()).toList();
    }

    public static HazardKind parse(String typed) {
        return UserText.choice(Rulebook.id(typed), "kind", values());
    }

    /** The kind that this is, or is a slip away from. */
    public static Optional<HazardKind> nearest(String typed) {
        return Spelling.nearMiss(Rulebook.id(typed), words()).map(HazardKind::parse);
    }

    public static List<String> words() {
        return Stream.of(values()).map(UserText::word).toList();
    }

    /** Whether one may be immune to it. */
    public boolean isAffliction() {
        return this == DISEASE || hasAntidote();
    }

    /** Whether it can be running, and is not over at once. */
    public boolean lasts() {
        return this != STRIKE;
    }

    public boolean hasAntidote() {
        return this == POISON || this == STAGED || this == DOSED_POISON || this == ONGOING || this == AFFLICTION;
    }

    /** The keys particular to this kind; {@link Format#HAZARD} has those common to all. */
    public List<Field> fields() {
        return reader.fields();
    }
}
