package peril.hazard;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.GameSystem;
import peril.creature.Moment;
import peril.creature.Sheet;
import peril.dice.Secrecy;
import peril.text.Fault;

/**
 * A hazard with its options chosen.
 *
 * @param corrodes whether it can harm objects
 * @param reminder what the GM is reminded of on exposure; may be empty
 * @param flameReminder the reminder for someone who carries a flame
 * @param moment when in its victim's turn it fires; null for their game's usual moment
 * @param reachesAgenda whether any of its effects has an {@link AgendaPart}
 * @param isSecret whether it is hidden until it shows, and nameless after that until the GM reveals it
 * @param source what began it, such as {@code weather}; empty if the GM did
 */
public record Exposure(
        Hazard hazard,
        Map<String, String> options,
        Mechanism mechanism,
        boolean corrodes,
        String reminder,
        String flameReminder,
        @Nullable Moment moment,
        boolean reachesAgenda,
        boolean isSecret,
        String source) {
    /** Works out the derived fields once, since every firing reads them. */
    public Exposure(
            Hazard hazard,
            Map<String, String> options,
            Mechanism mechanism,
            boolean corrodes,
            String reminder,
            String flameReminder,
            @Nullable Moment moment,
            boolean reachesAgenda) {
        this(
                hazard,
                options,
                mechanism,
                corrodes,
                reminder,
                flameReminder,
                moment,
                reachesAgenda,
                options.containsKey(Hazard.SECRET) || (mechanism.isSecret() && !options.containsKey(Hazard.OPEN)),
                options.getOrDefault(Hazard.SOURCE, ""));
    }

    public String id() {
        return hazard.id();
    }

    /** Whether it is the hazard of this id, or of this sort: {@code poison} or {@code disease}. */
    public boolean is(String what) {
        return id().equals(what)
                || (Rulebook.SORTS.contains(what)
                        && (hazard.card().category().endsWith(what)
                                || mechanism.against().equals(what)));
    }

    /** How much the player may know when their character is first exposed. */
    public Secrecy firstSecrecy() {
        return isSecret() ? Secrecy.HIDDEN : Secrecy.NAMED;
    }

    /** How much the player may know of a secret exposure once their character has felt it. */
    public Secrecy onceFelt() {
        return mechanism.isIllness() ? Secrecy.SYMPTOMS : Secrecy.UNEXPLAINED;
    }

    /** Says that the rolls and words that follow are about meeting it. */
    public void introduce(Body body) {
        body.about(id(), firstSecrecy(), onceFelt());
    }

    /** The same, hidden from the player. */
    public Exposure hidden() {
        Map<String, String> more = new HashMap<>(options);
        more.put(Hazard.SECRET, Option.YES);
        return hazard.with(more);
    }

    /**
     * The exposure that someone of this game catches from a carrier. It is secret, and has the default route, save
     * and incubation.
     */
    public Exposure passedOn(GameSystem game) {
        Hazard row = hazard.in(game);
        Map<String, String> kept = new HashMap<>(options);
        kept.keySet().retainAll(row.options().stream().map(Option::name).toList());
        kept.keySet().removeAll(Set.of("route", "no-save", "incubation", "onset"));
        Exposure caught = row.with(kept);
        return caught.isSecret() ? caught : caught.hidden();
    }

    /** The lines of its card. */
    public List<Mechanism.Figure> figures() {
        return mechanism.figures(hazard.game());
    }

    /** The words of a game's row that are left to the GM, each with the moment at which it is shown. */
    public List<String> unplayed() {
        return Stream.concat(
                        Stream.of("on exposure: " + reminder).filter(words -> hasOwnReminder()),
                        mechanism.unplayed().stream())
                .toList();
    }

    /** Whether its reminder is part of one game's rule. The reminder of a row that games share is only advice. */
    public boolean hasOwnReminder() {
        return hazard.game() != null && !reminder.isEmpty();
    }

    /** Why this cannot affect the owner of this sheet; empty if it can. */
    public Optional<Fault> obstacle(Sheet sheet) {
        if (sheet.isObject()) {
            return corrodes
                    ? Optional.empty()
                    : Optional.of(Fault.of(
                            sheet.name() + " is an object, which " + id() + " cannot harm.",
                            "Objects take only what corrodes."));
        }
        return sheet.lacks(id(), mechanism.needs());
    }

    /** The options that matter to a reader: "potent, immersion". */
    public String sayOptions() {
        return say(hazard.options());
    }

    /** Like {@link #sayOptions}, but without an action's flags, which applied only to the attack that began it. */
    public String sayLastingOptions() {
        return say(hazard.options().stream()
                .filter(option -> option.type() != Option.Type.FLAG || !hazard.isAction())
                .toList());
    }

    private String say(List<Option> offered) {
        StringJoiner said = new StringJoiner(", ");
        for (Option option : offered) {
            String value = options.get(option.name());
            if (value != null && (option.type() == Option.Type.CHOICE || !value.equals(option.fallback()))) {
                boolean speaksAlone = option.type() == Option.Type.CHOICE || option.type() == Option.Type.TEMPERATURE;
                said.add(
                        option.type() == Option.Type.FLAG
                                ? option.name()
                                : speaksAlone ? value : option.name() + " " + value);
            }
        }
        return said.toString();
    }

    // The other fields are derived from the hazard and its options.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Exposure that && hazard.equals(that.hazard) && options.equals(that.options);
    }

    @Override
    public int hashCode() {
        return id().hashCode() * 31 + options.hashCode();
    }

    @Override
    public String toString() {
        return id() + options;
    }
}
