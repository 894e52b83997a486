package peril.pack.kinds;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.RecoveryLimits;
import peril.creature.Target;
import peril.creature.stats.Ability;
import peril.creature.stats.DamageTypes;
import peril.dice.Span;
import peril.effect.Effect;
import peril.effect.EffectParser;
import peril.effect.Part;
import peril.games.Games;
import peril.hazard.Hazard;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.hazard.Save;
import peril.hazard.mechanism.GivenHarm;
import peril.hazard.mechanism.Transmission;
import peril.pack.yaml.BookNotation;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.UserText;

/** A hazard's row with its options chosen, and the readings that several kinds share. {@code games} are those that the row is written for, if it is not for all. {@code parts} gathers those of every effect that is read. */
public record HazardFields(
        String id, Row row, Map<String, String> options, Rulebook rulebook, List<GameSystem> games, List<Part> parts) {
    private static final int HIGHEST_DC = 1000;
    private static final Set<String> DAMAGE_HELD =
            Set.of(RecoveryLimits.DAMAGE, DamageTypes.NONLETHAL, GivenHarm.WHOLE_MAXIMUM);
    public static final Option DC_OPTION = Option.number("dc", new Range(0, HIGHEST_DC), "Replaces the base DC.");
    static final Option NO_SAVE = Option.of("no-save", Option.Type.FLAG, "Skip the save on exposure.");
    static final Field ROUTES_FIELD = Field.optional(
            "routes",
            Field.Type.WORDS,
            "",
            "How it gets in: " + String.join(", ", BookNotation.ROUTES) + ". The first is the default.");
    static final Field DC = Field.needed("dc", Field.Type.NUMBER, "15", "The base DC, which --dc replaces.");
    static final Field DC_PLUS = Field.number("dc-plus", 0, "Added to the base DC, such as an option's steps.");
    static final Field HIT = Field.flag("hit", false, "Whether its damage can be massive.");

    static final Field IMMUNITY = Field.text("protection", "", "A word under a trait's protects that makes it immune.");
    static final Field SECRET = Field.flag("secret", false, "Whether it is hidden from the player, as a disease is.");
    static final Field CONTAGIOUS = Field.flag("contagious", false, "Whether others may catch it once it shows.");
    static final Field HOLDS = Field.text(
            "holds",
            "",
            "A condition, an ability, or a sort of harm such as damage: what it gives of that does not mend while it runs.");
    static final Field GIVES_BACK =
            Field.text("gives-back", "", "A condition, or max hp: ending it removes what it gave of that.");
    static final Option ONSET_OPTION = Option.of("onset", Option.Type.DURATION, "Replaces the rolled onset.");
    static final Option INCUBATION_OPTION =
            Option.of("incubation", Option.Type.DURATION, "Replaces the rolled incubation.");

    static Field save(String fallback) {
        return Field.text(
                "save",
                fallback,
                "What is rolled: a save, with what it is against after a colon if that matters, or an ability such as con for a check.");
    }

    /** The options of whatever is caught by a route. */
    static List<Option> transmissionOptions(Row row) {
        List<String> routes = routes(row);
        List<String> choices = Stream.concat(routes.stream(), BookNotation.ROUTES.stream())
                .distinct()
                .toList();
        return routes.isEmpty()
                ? List.of(NO_SAVE)
                : List.of(Option.choice("route", choices, routes.get(0), "How it gets in."), NO_SAVE);
    }

    private static List<String> routes(Row row) {
        return row.words("routes", BookNotation::routes).stream()
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    Transmission transmission(Save save) {
        return new Transmission(
                routes(row),
                options.getOrDefault("route", ""),
                Option.YES.equals(options.get(NO_SAVE.name())),
                immunities(save.target().against()));
    }

    /** For what needs no way in. */
    Transmission transmissionWithoutRoute(String harm) {
        return new Transmission(List.of(), "", Option.YES.equals(options.get(NO_SAVE.name())), immunities(harm));
    }

    /** The words under a trait's {@code protects} that make it immune to this. */
    List<String> immunities(String harm) {
        return Stream.of(List.of(id), Target.harms(harm), List.of(row.word("protection")))
                .flatMap(List::stream)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    Effect parse(String effect) {
        Effect parsed = EffectParser.parse(effect, new EffectWords(rulebook, this::condition));
        parts.addAll(parsed.parts());
        return parsed;
    }

    Effect effect(String key) {
        return effect(row, key, true, UnaryOperator.identity());
    }

    /**
     * Reads an effect, and notes a fault if it has a star but the row has no save. {@code tidy} first drops words
     * that the key makes needless.
     */
    Effect effect(Row from, String key, boolean hasSave, UnaryOperator<String> tidy) {
        Effect effect = from.read(key, text -> parse(tidy.apply(text)), () -> Effect.NOTHING);
        if (!hasSave && effect.callsForSave()) {
            from.fault(
                    key,
                    "A * calls for a second save, and this has no save.",
                    "Remove it, or write drain, as in 1 Con drain.");
        }
        return effect;
    }

    public Effect effect(Row from, String key, boolean hasSave) {
        return effect(from, key, hasSave, UnaryOperator.identity());
    }

    /**
     * Reads a condition, which need not be declared. Only a new pack is checked for misspellings, since one in use
     * has been accepted.
     */
    Condition condition(String typed) {
        Condition condition =
                row.isBeingAdded() ? EffectWords.condition(typed, rulebook, games) : rulebook.conditionNamed(typed);
        if (!rulebook.conditions().containsKey(condition.id())) {
            row.faults().undeclared(condition.id());
        }
        return condition;
    }

    Save save() {
        Target target = row.read("save", text -> {
            Target parsed = Target.parse(text, Games.all());
            if (parsed.roll().equals(Target.POISON_RESISTANCE)) {
                throw new Refusal(
                        "Poison resistance is not rolled.",
                        Mend.syntax(
                                "Use kind: dosed-poison, or name a save.", "Make it a dosed poison, or name a save."));
            }
            if (parsed.roll().equals(Target.DEATH_SAVE)) {
                throw new Refusal("Only dying calls for a death save.", "Name another, such as con-save.");
            }
            if (!parsed.isOneRoll()) {
                throw new Refusal(
                        Refusal.quote(text) + " is a whole class of rolls.", "Name one save, or one ability.");
            }
            return parsed;
        });
        String given = options.get("dc");
        int dc = dc(row);
        return new Save(
                target,
                (given == null ? dc : DC_OPTION.number(given))
                        + Integer.parseInt(options.getOrDefault(Hazard.HARDER, "0"))
                        + row.number("dc-plus", -HIGHEST_DC, UserText.LARGEST));
    }

    static int dc(Row row) {
        return row.read("dc", text -> DC_OPTION.range().read(BookNotation.dc(text), Message.key("dc")));
    }

    /** The save of a kind that may have none. */
    @Nullable
    Save saveIfAny() {
        if (row.has("save") != row.has("dc")) {
            row.fault(
                    row.has("dc") ? "dc" : "save",
                    Message.of("A save and a ", Message.key("dc"), " go together."),
                    Mend.advice("Give both, or neither."));
        }
        return row.has("save") && row.has("dc") ? save() : null;
    }

    /** Notes any of these keys that is given though there is no save. */
    void needSave(String... keys) {
        for (String key : keys) {
            if (row.has(key) && !row.has("save") && !row.has("dc")) {
                row.fault(
                        key,
                        Message.of(Message.key(key), " means nothing without a save."),
                        Mend.advice("Add ", Message.key("save"), " and ", Message.key("dc"), ", or remove it."));
            }
        }
    }

    /** The traits whose keys are set. */
    <T extends Enum<T>> Set<T> traits(Class<T> type) {
        Set<T> traits = EnumSet.allOf(type);
        traits.removeIf(trait -> !row.flag(UserText.word(trait)));
        return traits;
    }

    GivenHarm hold() {
        Ability ability = Ability.named(row.text(HOLDS.name())).orElse(null);
        String holds = ability == null ? counted(HOLDS.name()) : "";
        String givesBack = counted(GIVES_BACK.name());
        if (DAMAGE_HELD.contains(givesBack) || (!holds.isEmpty() && !givesBack.isEmpty() && !holds.equals(givesBack))) {
            row.fault(
                    GIVES_BACK.name(),
                    Message.of(
                            Message.key("gives-back"),
                            " takes a condition, and the same one as ",
                            Message.key("holds"),
                            "."),
                    Mend.advice("Change or remove it."));
        }
        return new GivenHarm(
                holds.isEmpty() ? givesBack : holds,
                !holds.isEmpty() || ability != null,
                !givesBack.isEmpty(),
                ability);
    }

    private String counted(String key) {
        return row.read(
                key,
                text -> DAMAGE_HELD.contains(UserText.key(text))
                        ? UserText.key(text)
                        : switch (UserText.key(text)) {
                            case "max hp" -> RecoveryLimits.MAXIMUM;
                            case "none" -> "";
                            default -> condition(text).id();
                        },
                () -> "");
    }

    /** The onset, which {@code --incubation} may replace as {@code --onset} does. */
    Span onset() {
        String incubation = options.get(INCUBATION_OPTION.name());
        if (incubation != null && options.containsKey(ONSET_OPTION.name())) {
            throw new Refusal(
                    Message.of(Message.option("onset"), " and ", Message.option("incubation"), " are the same time."),
                    Mend.advice("Give one of them."));
        }
        return incubation == null ? span("onset") : Span.positive(incubation);
    }

    /** A field's time, unless the option of the same name replaces it. */
    Span span(String key) {
        Span span = row.read(key, BookNotation::span);
        String given = options.get(key);
        return given == null ? span : Span.positive(given);
    }
}
