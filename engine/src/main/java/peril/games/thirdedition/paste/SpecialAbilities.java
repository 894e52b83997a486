package peril.games.thirdedition.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.games.thirdedition.paste.PrintedAbilities.Ability;
import peril.paste.ActionText;
import peril.paste.Affliction;
import peril.paste.AttackText;
import peril.paste.Markup;
import peril.paste.Monster;
import peril.paste.MonsterHazards;
import peril.paste.Outcome;
import peril.paste.Paste;
import peril.paste.StatLines;
import peril.paste.UnsavedText;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;

/** Reads the hazards in a whole stat block of either game: its afflictions, and its abilities that call for a save or leave something lasting. */
final class SpecialAbilities {
    private static final Pattern SCORES =
            StatLines.compile("\\bStr ?:? ?(?:\\d{1,3}|-{1,2}|Ø)(?: ?\\([^()]{0,20}\\))? ?[,;]? Dex\\b");
    private static final Pattern MANEUVERS = Pattern.compile("\\bCM[BD] ?:? ?(?:-|\\+? ?\\d)");
    private static final Pattern ATTACK = Pattern.compile("(\\p{L}{3,12}) ?- ?(?:injury|contact)\\b");
    private static final Pattern GENERIC = Pattern.compile("(?i)poison|venom|disease|curse");
    private static final Pattern ENDS_BY_ITSELF = Pattern.compile("prone");

    /** A spell cast at the monster calls for the monster's own save, as Earth Glide says. */
    private static final Pattern OWN_SAVE =
            Pattern.compile("\\bspell cast (?:on|at) [^.]{1,200} unless it (?:succeeds|makes)[^.]{1,80}"
                    + "|\\bspell cast (?:on|at) [^.]{1,80} destroys it \\([^().]{1,40}\\)");

    private static final Pattern HARMS_A_SCORE =
            Pattern.compile("([\\dd+]+) (?:points? of )?(Str|Dex|Con|Int|Wis|Cha|bleed)(?:\\w*)\\b.*");

    private SpecialAbilities() {}

    static boolean areInAStatBlock(Monster monster) {
        String text = String.join("\n", StatLines.of(monster.text()));
        return StatLines.haveSaves(text) && SCORES.matcher(text).find();
    }

    /** Only Pathfinder has combat maneuvers, and only 3.5 a grapple bonus beside the base attack. */
    static boolean arePathfinders(Monster monster) {
        if (monster.text().contains("Base Attack/Grapple")) {
            return false;
        }
        return MANEUVERS
                        .matcher(String.join("\n", StatLines.of(monster.text())))
                        .find()
                || new FrequencyStyle().recognises(monster.text());
    }

    static Paste read(Monster monster, PrintedEffect.Words words) {
        List<String> lines = monster.plainLines();
        List<Ability> abilities = PrintedAbilities.in(lines, monster.line());
        List<Affliction> read = new ArrayList<>();
        List<Paste.Unread> unread = new ArrayList<>();
        List<Ability> ruled = new ArrayList<>();
        for (Ability ability : abilities) {
            try {
                Optional<Affliction> hazard = hazard(ability, words).or(() -> unsaved(ability, abilities, words));
                hazard.ifPresent(each -> read.add(apart(each, ability, abilities)));
                if (hazard.isPresent()
                        ? !(hazard.get() instanceof PrintedRow)
                        : !UnsavedText.hasNoSave(ability.text())) {
                    ruled.add(ability);
                }
            } catch (Refusal refusal) {
                unread.add(new Paste.Unread(ability.line(), ability.name(), refusal.first()));
                ruled.add(ability);
            }
        }
        List<Affliction> attacks = Attacks.of(lines, monster.line()).stream()
                .flatMap(attack -> AttackText.read(
                        attack, outcomes(words), part -> ruled.stream().anyMatch(rule -> governs(rule, attack, part)))
                        .stream())
                .toList();
        return new Paste(words.game(), "", AttackText.after(read, attacks), unread);
    }

    /** Puts the creature's name before an ability that a page repeats for several creatures of one family. */
    private static Affliction apart(Affliction read, Ability ability, List<Ability> all) {
        boolean repeated = all.stream()
                .anyMatch(other -> other.name().equals(ability.name())
                        && !other.under().isEmpty()
                        && !other.under().equals(ability.under()));
        return repeated && !ability.under().isEmpty()
                ? MonsterHazards.renamed(read, ability.under() + " " + read.name())
                : read;
    }

    /** Whether an ability is the rule for this part of an attack's damage, and so may allow a save against it. */
    private static boolean governs(Ability rule, AttackText.Attack attack, String part) {
        Matcher harm = HARMS_A_SCORE.matcher(part);
        if (!harm.matches()) {
            return false;
        }
        Pattern score =
                Pattern.compile("\\b(?:" + harm.group(2) + "|" + English.capital(harm.group(2)) + ")\\w*+(?!-)");
        String text = rule.text().replace('\n', ' ');
        return rule.name().equalsIgnoreCase(attack.name())
                || (score.matcher(rule.name()).find() && (!UnsavedText.hasNoSave(text) || text.contains(harm.group(1))))
                || (score.matcher(text).find() && text.contains(harm.group(1) + " "));
    }

    /** Reads an ability that allows no save. It is empty if the list of special attacks gives the ability a DC. */
    private static Optional<Affliction> unsaved(Ability ability, List<Ability> all, PrintedEffect.Words words) {
        boolean hasDc = all.stream()
                .anyMatch(other -> !other.equals(ability)
                        && other.name().equalsIgnoreCase(ability.name())
                        && other.under().isEmpty()
                        && other.text().contains("DC "));
        return hasDc
                ? Optional.empty()
                : UnsavedText.read(
                        new ActionText.Heading(ability.line(), ability.name(), "", "", ""),
                        Markup.trimmed(ability.text()),
                        outcomes(words));
    }

    private static Outcome.Words outcomes(PrintedEffect.Words words) {
        return new Outcome.Words(clause -> PrintedEffect.partOfABlow(clause, words), ENDS_BY_ITSELF.asMatchPredicate());
    }

    private static Optional<Affliction> hazard(Ability ability, PrintedEffect.Words words) {
        if (ability.text().length() > PrintedAbilities.LONGEST) {
            throw new Refusal("It is over 8,000 letters long.");
        }
        String block = ability.name() + " (Ex) " + ability.text();
        boolean frequent = new FrequencyStyle().recognises(block);
        if (frequent || new SecondaryStyle().recognises(block)) {
            String name = name(ability);
            Map<String, Object> keys = frequent
                    ? FrequencyStyle.keys(block, name, words.holding(true))
                    : SecondaryStyle.keys(block, name, words.holding(false));
            return Optional.of(new PrintedRow(ability.line(), String.valueOf(keys.get("name")), keys));
        }
        String text = ability.text().replace('\n', ' ');
        // Its DC is for the next day's save, which removes a level.
        if (text.contains("to remove a negative level") && UnsavedText.hasNoSave(text)) {
            return Optional.empty();
        }
        if (ActionText.callsForSave(text)
                && !ActionText.callsForSave(OWN_SAVE.matcher(text).replaceAll(""))) {
            throw new Refusal("Its save is the creature's own.");
        }
        String against = GENERIC.matcher(ability.name()).matches()
                ? UserText.key(ability.name()).replace("venom", "poison")
                : "";
        return ActionText.read(
                new ActionText.Heading(ability.line(), ability.name(), "", against, ""),
                Markup.trimmed(ability.text()),
                outcomes(words));
    }

    /** A plain "Poison" is called after the attack that brings it. */
    private static String name(Ability ability) {
        Matcher attack = ATTACK.matcher(ability.text());
        if (!GENERIC.matcher(ability.name()).matches()) {
            return ability.name();
        }
        if (attack.lookingAt()) {
            return ability.name().equalsIgnoreCase("poison") && !attack.group(1).equalsIgnoreCase("swarm")
                    ? English.capital(attack.group(1))
                    : ability.name();
        }
        return Head.innerName(ability.text()).map(Markup::titled).orElse(ability.name());
    }
}
