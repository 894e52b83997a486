package peril.save;

import peril.creature.Bonus;
import peril.creature.BonusTerms;
import peril.creature.Target;
import peril.games.Games;
import peril.text.UserText;

/** The stored form of a bonus. Users' saved files depend on these keys. */
final class BonusFormat {
    private BonusFormat() {}

    static JsonObject write(Bonus bonus) {
        BonusTerms terms = bonus.terms();
        return new JsonObject()
                .put(
                        bonus.isResistance() ? "resists" : "to",
                        bonus.isResistance()
                                ? bonus.target().against()
                                : bonus.target().toString())
                .put("value", bonus.value())
                .put("type", bonus.type())
                .put("name", bonus.name())
                .put("dice", terms.sayDice())
                .put("use", terms.use() == BonusTerms.Use.ALWAYS ? "" : UserText.word(terms.use()))
                .put("whileUp", terms.whileUp());
    }

    static Bonus read(JsonObject tree) {
        if (tree.has("resists")) {
            return Bonus.resisting(tree.text("resists"), tree.whole("value")).named(tree.text("name"));
        }
        BonusTerms terms = tree.has("dice") ? BonusTerms.rolling(tree.text("dice")) : BonusTerms.PLAIN;
        terms = tree.has("use") ? terms.with(tree.choice("use", BonusTerms.Use.values())) : terms;
        return new Bonus(
                Target.parse(tree.text("to"), Games.all()),
                tree.whole("value"),
                tree.text("type"),
                tree.text("name"),
                tree.flag("whileUp") ? terms.onlyWhileUp() : terms);
    }
}
