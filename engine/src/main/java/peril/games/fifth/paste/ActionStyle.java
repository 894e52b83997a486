package peril.games.fifth.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import peril.creature.GameSystem;
import peril.games.Games;
import peril.hazard.Rulebook;
import peril.paste.Affliction;
import peril.paste.Monster;
import peril.paste.Paste;
import peril.paste.PasteStyle;
import peril.paste.StatLines;
import peril.text.Fault;
import peril.text.Refusal;

/** The paste style of 5e: a monster's action, in the sentences of 2014 or with the labels of 2024. */
public final class ActionStyle implements PasteStyle {
    private static final int LONGEST_TEXT = 1_000_000;
    private static final int LONGEST_ACTION = 4000;
    private static final String GAP = "[\\s*_]{1,9}";
    private static final Pattern MARKS =
            Phrases.of("DC" + GAP + "\\d{1,2}" + GAP + Phrases.ABILITY + GAP + "sav|(?<!\\p{L})"
                    + Phrases.ABILITY + GAP + "saving" + GAP + "throw[*_]{0,3}:|(?:melee|ranged)" + GAP
                    + "(?:(?:weapon|spell)" + GAP
                    + "attack|attack" + GAP + "roll)[*_]{0,3}:|\\(escape DC \\d");

    @Override
    public GameSystem game() {
        return Games.named("5e");
    }

    @Override
    public String example() {
        return "Reed Wasp Sting. The target must succeed on a DC 12 Constitution saving throw or be poisoned for 1 minute."
                + " The target can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success.";
    }

    @Override
    public boolean recognises(String text) {
        return MARKS.matcher(text).find();
    }

    @Override
    public Paste read(String text, String name, Rulebook rulebook) {
        if (text.length() > LONGEST_TEXT) {
            throw new Refusal("This is over 1,000,000 letters long.", "Split it.");
        }
        List<PrintedAction> all = Actions.in(text, 1);
        List<PrintedAction> hazards = hazards(all);
        if (hazards.isEmpty()) {
            throw new Refusal(
                    "This holds no action that calls for a save or leaves something lasting.",
                    "Paste one with its name, its save and its effect. Plain damage needs no hazard.");
        }
        return read(
                hazards.size() == 1 && !name.isEmpty() ? List.of(hazards.get(0).named(name)) : hazards);
    }

    /** 5e is the only game whose stat blocks have no Fortitude and Will. */
    @Override
    public boolean prints(Monster monster) {
        return FoundryActions.isJson(monster.text())
                ? FoundryActions.isOfThisGame(monster.text())
                : !StatLines.haveSaves(String.join(" ", StatLines.of(monster.text())));
    }

    @Override
    public Paste read(Monster monster, Rulebook rulebook) {
        return read(hazards(
                FoundryActions.isJson(monster.text())
                        ? FoundryActions.of(monster.text())
                        : Actions.in(monster.text(), monster.line())));
    }

    private static List<PrintedAction> hazards(List<PrintedAction> actions) {
        if (actions.size() > Paste.MOST_BLOCKS) {
            throw new Refusal("This holds over 1,000 blocks.", "Split it.");
        }
        return actions.stream()
                .filter(action -> action.text().length() > LONGEST_ACTION || action.isHazard())
                .toList();
    }

    private Paste read(List<PrintedAction> hazards) {
        List<Affliction> read = new ArrayList<>();
        List<Paste.Unread> unread = new ArrayList<>();
        for (PrintedAction action : hazards) {
            String title = action.name().isEmpty() ? action.text() : action.name();
            if (action.text().length() > LONGEST_ACTION) {
                unread.add(new Paste.Unread(
                        action.line(), title, Fault.of("It is over 4,000 letters long.", "Paste the action alone.")));
            } else if (action.name().isEmpty()) {
                unread.add(new Paste.Unread(
                        action.line(), title, Fault.of("It has no name.", "Put one before it, like \"Sting.\"")));
            } else {
                read.add(action.read());
            }
        }
        return new Paste(game(), "", List.copyOf(read), List.copyOf(unread));
    }
}
