package peril.games.thirdedition.paste;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peril.creature.GameSystem;
import peril.games.Games;
import peril.hazard.Rulebook;
import peril.paste.Monster;
import peril.paste.Paste;
import peril.paste.PasteStyle;
import peril.text.Refusal;

/**
 * The paste style of 3.5: a save, and then a poison's initial and secondary damage, or a disease's incubation and
 * damage.
 */
public final class SecondaryStyle implements PasteStyle {
    private static final String START = "(?is)" + Paragraphs.SAVE + "([^,;]{0,80})[,;]\\s";
    private static final Pattern MARKS =
            Pattern.compile(START + "\\W{0,3}(?:initial (?:and secondary )?damage|incubation)");
    private static final Pattern POISON = Pattern.compile(
            START
                    + "initial(?: and secondary damage:? ([^.]+)| damage:? ([^.]+?)(?:[,;] secondary damage:? ([^.]+))?)(?:\\.(.*))?");
    private static final Pattern OF_THE_DC = Pattern.compile("The save DC is \\w+[- ]based[^.]*\\.?");
    private static final Pattern DISEASE =
            Pattern.compile(START + "incubation(?: period)?:? ([^,;]+)[,;] damage:? ([^.]+)(?:\\.(.*))?");

    @Override
    public GameSystem game() {
        return Games.named("3.5");
    }

    @Override
    public String example() {
        return "Dune Scorpion Poison (Ex): Injury, Fortitude DC 15, initial damage 1d4 Dex, secondary damage 1d6 Con.";
    }

    @Override
    public boolean recognises(String text) {
        return MARKS.matcher(text).find();
    }

    @Override
    public Paste read(String text, String name, Rulebook rulebook) {
        return Paragraphs.read(text, name, new PrintedEffect.Words(rulebook, game(), false), SecondaryStyle::keys);
    }

    @Override
    public boolean prints(Monster monster) {
        return SpecialAbilities.areInAStatBlock(monster) && !SpecialAbilities.arePathfinders(monster);
    }

    @Override
    public Paste read(Monster monster, Rulebook rulebook) {
        return SpecialAbilities.read(monster, new PrintedEffect.Words(rulebook, game(), true));
    }

    static Map<String, Object> keys(String block, String name, PrintedEffect.Words words) {
        List<MatchResult> saves = MARKS.matcher(block).results().toList();
        String figures =
                saves.size() == 1 ? block.substring(saves.get(0).start()).replace('\n', ' ') : "";
        Matcher poison = POISON.matcher(figures);
        Matcher disease = DISEASE.matcher(figures);
        if (!poison.matches() && !disease.matches()) {
            throw saves.size() > 1
                    ? new Refusal("It has two saves.", "Put a blank line between two afflictions.")
                    : new Refusal(
                            "It lacks a save with its damage.",
                            "Write it like \"Fortitude DC 15, initial damage 1d4 Dex, secondary damage 1d6 Con\".");
        }
        Head head = Head.of(block.substring(0, saves.get(0).start()), "", name);
        return poison.matches() ? poison(head, poison, words) : disease(head, disease, words);
    }

    private static Map<String, Object> poison(Head head, Matcher form, PrintedEffect.Words words) {
        Map<String, Object> keys = head.keys("poison", form, form.group(3), "poison");
        boolean alike = form.group(4) != null;
        PrintedEffect initial = PrintedEffect.of(form.group(alike ? 4 : 5), words);
        PrintedEffect secondary =
                alike ? initial : PrintedEffect.of(Objects.requireNonNullElse(form.group(6), "none"), words);
        keys.put("initial", initial.played());
        keys.put("secondary", secondary.played());
        keys.put(
                "reminder",
                Head.sentences(
                        form.group(3),
                        initial.reminder("Initial damage"),
                        secondary.reminder("Secondary damage"),
                        afterwards(form.group(7), keys)));
        return keys;
    }

    private static Map<String, Object> disease(Head head, Matcher form, PrintedEffect.Words words) {
        Map<String, Object> keys = head.keys("disease", form, form.group(3), "disease");
        String incubation = Head.time("incubation", form.group(4));
        PrintedEffect damage = PrintedEffect.of(form.group(5), words);
        keys.put("incubation", incubation.isEmpty() ? "none" : incubation);
        keys.put("initial", damage.played());
        keys.put("secondary", damage.played());
        keys.put("reminder", Head.sentences(form.group(3), damage.reminder("Damage"), afterwards(form.group(6), keys)));
        return keys;
    }

    /** The sentences after the damage. How the DC was worked out changes nothing in play, and so goes on the card. */
    private static String afterwards(@Nullable String printed, Map<String, Object> keys) {
        Matcher working = OF_THE_DC.matcher(Objects.requireNonNullElse(printed, ""));
        if (working.find()) {
            keys.put("text", Head.sentences(String.valueOf(keys.get("text")), working.group()));
        }
        return working.replaceFirst("");
    }
}
