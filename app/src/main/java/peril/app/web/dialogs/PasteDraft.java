package peril.app.web.dialogs;

import java.util.List;
import java.util.Map;
import peril.app.imports.Import;
import peril.app.imports.Preview;
import peril.app.views.cards.HazardCard;
import peril.app.web.forms.People;
import peril.app.web.http.FormData;
import peril.app.web.http.FormLabels;
import peril.app.web.layout.ShownGroup;
import peril.files.Content;
import peril.hazard.Creature;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.odds.Precision;
import peril.pack.Packs;
import peril.pack.PasteStyles;
import peril.pack.PastedPack;
import peril.paste.Paste;
import peril.script.StartingPoint;
import peril.script.syntax.Words;
import peril.text.Fault;
import peril.text.Refusal;
import peril.world.World;

/**
 * What is pasted so far.
 *
 * @param rulebook the campaign's, with the blocks that were read
 * @param joining any whole monsters in the text that could join the foes
 */
record PasteDraft(PastedPack pack, Rulebook rulebook, List<Preview> joining) {
    static final String CREATURES = "creatures";
    static final String FILE = "pasted text";
    static final String TEXT = "text";

    private static final int MOST_CARDS = 20;

    static PasteDraft of(FormData form, World world) {
        Rulebook rulebook = world.rulebook();
        Paste paste = form.read(TEXT, text -> PasteStyles.read(text, form.get("name"), world.games()));
        boolean whole = PasteStyles.holdMonsters(form.get(TEXT));
        if (form.has("name")
                && !whole
                && paste.afflictions().size() + paste.unread().size() > 1) {
            throw new Refusal("A name is for one affliction, and there are several here.", "Clear it, or paste one.");
        }
        PastedPack pack = PastedPack.of(rulebook, "", paste);
        return new PasteDraft(
                pack,
                pack.text().isEmpty() ? rulebook : Packs.add(rulebook, pack.name(), pack.text()),
                whole && !form.has("name") ? creatures(form.get(TEXT), world) : List.of());
    }

    private static List<Preview> creatures(String text, World world) {
        try {
            return Import.preview(
                            List.of(new Import.File(FILE, Content.of(text))),
                            new Import.Choices(List.of(), "", Import.Take.CREATURES),
                            world)
                    .checked()
                    .characters()
                    .stream()
                    .filter(creature -> creature.action() == Preview.Action.NEW)
                    .toList();
        } catch (Refusal partOfABlock) {
            // The hazards can still be used. The Import dialog says what the stat block lacks.
            return List.of();
        }
    }

    List<String> creatures() {
        return joining.stream().map(Preview::name).toList();
    }

    /** What their sheets have no place for, such as a weakness to area damage. */
    List<String> uncounted() {
        return joining.stream()
                .filter(creature -> !creature.uncounted().isEmpty())
                .map(creature -> (joining.size() == 1 ? "" : creature.name() + ". ") + creature.uncounted())
                .toList();
    }

    List<Fault> faults() {
        return pack.unread().stream().map(Paste.Unread::fault).toList();
    }

    List<HazardCard> cards() {
        return pack.ids().stream()
                .limit(MOST_CARDS)
                .map(id -> HazardCard.of(hazard(id), rulebook))
                .toList();
    }

    /** What stays a reminder, if there is one affliction; the cards of several say it themselves. */
    List<String> unplayed() {
        return pack.ids().size() == 1 ? hazard(pack.ids().get(0)).with(Map.of()).unplayed() : List.of();
    }

    private Hazard hazard(String id) {
        return rulebook.hazard(id).in(pack.game());
    }

    String exposing(List<String> who) {
        if (pack.ids().size() != 1) {
            throw new Refusal(
                    "There are several afflictions here.", "Press Only add, and expose someone to one after.");
        }
        if (who.isEmpty()) {
            throw new Refusal("Nobody is ticked.", "Tick who meets it, or press Only add.");
        }
        return "expose " + Words.quote(String.join(",", who)) + " " + pack.ids().get(0);
    }

    /** For those who are ticked, or else all of the group whom it can befall. With no rows, the caption says why not. */
    ExposeOdds odds(FormData form, StartingPoint start, Precision precision) {
        World world = start.world();
        ShownGroup group = ShownGroup.of(world, form);
        List<String> picked = People.picked(form);
        List<String> who =
                picked.isEmpty() ? group.living().stream().map(Creature::name).toList() : picked;
        if (pack.ids().size() != 1 || who.isEmpty()) {
            return new ExposeOdds("", List.of(), true);
        }
        String id = pack.ids().get(0);
        try {
            return ExposeOdds.of(
                    hazard(id),
                    new FormData(Map.of("who", who)),
                    picked.isEmpty() ? "expose " + group.who() + " " + id : exposing(who),
                    start.with(world.with(rulebook)),
                    precision);
        } catch (Refusal refusal) {
            return new ExposeOdds(FormLabels.NONE.say(refusal.first()), List.of(), true);
        }
    }
}
