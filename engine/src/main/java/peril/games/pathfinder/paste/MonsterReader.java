package peril.games.pathfinder.paste;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.paste.ActionText;
import peril.paste.Affliction;
import peril.paste.AttackText;
import peril.paste.Outcome;
import peril.paste.Paste;
import peril.paste.UnsavedText;
import peril.text.Refusal;

/** Reads the hazards among a creature's abilities: its afflictions, and its actions that call for a save or leave something lasting. */
final class MonsterReader {
    /** These have their own way of ending, so a time that follows them in a list is not theirs. */
    private static final Pattern ENDS_BY_ITSELF =
            Pattern.compile("(?:frightened|sickened|stunned|drained|doomed) \\d+|fatigued|prone");

    /** Constrict prints only its figures. Its rule is a basic Fortitude save. */
    private static final Pattern CONSTRICT =
            Pattern.compile("(?s)(\\d[^(;.]{0,60}),\\sDC\\s(\\d{1,3})\\b(?! \\p{L})(.*)");

    /** The choices of such an action are printed below it, as if they were abilities with no save. */
    private static final Pattern HAS_CHOICES =
            Pattern.compile("\\b(?:one of the (?:\\w+ )?(?:following|effects)|effects? below|following effects)");

    private MonsterReader() {}

    static Paste read(List<Block> abilities, List<AttackText.Attack> strikes, Clause clause) {
        List<Affliction> read = new ArrayList<>();
        List<Paste.Unread> unread = new ArrayList<>();
        String doubt = "";
        for (Block ability : abilities) {
            try {
                hazard(ability, doubt, clause).ifPresent(read::add);
            } catch (Refusal refusal) {
                unread.add(new Paste.Unread(ability.line(), ability.name(), refusal.first()));
            }
            String text = ability.text().replace('\n', ' ');
            if (!UnsavedText.hasNoSave(text) && HAS_CHOICES.matcher(text).find()) {
                doubt = "This may depend on the save against " + ability.name();
            }
        }
        List<Affliction> attacks = strikes.stream()
                .flatMap(strike -> AttackText.read(strike, words(clause), part -> false).stream())
                .toList();
        return new Paste(clause.game(), "", AttackText.after(read, attacks), unread);
    }

    private static Outcome.Words words(Clause clause) {
        return new Outcome.Words(clause::effect, ENDS_BY_ITSELF.asMatchPredicate());
    }

    /** If {@code doubt} is not empty, it is the reason not to play an ability that has no save of its own. */
    private static Optional<Affliction> hazard(Block ability, String doubt, Clause clause) {
        if (!Labels.stages(ability.text()).isEmpty() || Labels.effect(ability.text()) != null) {
            return Optional.of(BlockReader.read(ability, clause));
        }
        Set<String> traits = new LinkedHashSet<>(ability.traits());
        String text = ability.text().strip();
        Matcher brackets = Traits.BRACKETED.matcher(text);
        if (brackets.lookingAt() && !Traits.listed(brackets.group(1)).isEmpty()) {
            traits.addAll(Traits.listed(brackets.group(1)));
            text = text.substring(brackets.end()).replaceFirst("^[\\s;:]+", "");
        }
        Matcher constrict = CONSTRICT.matcher(text);
        if (ability.name().endsWith("Constrict") && constrict.matches()) {
            text = constrict.group(1) + " (DC " + constrict.group(2) + " basic Fortitude save)" + constrict.group(3);
        }
        ActionText.Heading heading = new ActionText.Heading(
                ability.line(),
                ability.name(),
                traits.isEmpty() ? "" : "Traits: " + String.join(", ", traits) + ".",
                Stream.of(Traits.DISEASE, Traits.POISON, Traits.CURSE)
                        .filter(traits::contains)
                        .findFirst()
                        .orElse(""),
                traits.contains("incapacitation") ? BlockReader.INCAPACITATION : "");
        Optional<Affliction> saved = ActionText.read(heading, text, words(clause));
        return saved.isPresent()
                ? saved
                : UnsavedText.read(
                        new ActionText.Heading(heading.line(), heading.name(), heading.facts(), "", doubt),
                        text,
                        words(clause));
    }
}
