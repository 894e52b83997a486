package peril.app.campaign;

import peril.script.syntax.Words;
import peril.text.English;
import peril.text.Refusal;

/** Something that a player does to their own character. Its line is made of numbers and of what {@link AllowedActs} lists. */
public sealed interface PlayerAct {
    /** The most hit points that one act may take or give. */
    int MOST = 999;
    /** The most that may be added to an item's healing. */
    int MOST_ADDED = 14;

    /** The command that it comes to. Any refusal is in words that the player may read. */
    String line(AllowedActs allowed);

    /** {@code type} may be empty. */
    record Damage(int amount, String type, boolean critical) implements PlayerAct {
        @Override
        public String line(AllowedActs allowed) {
            if (!type.isEmpty()
                    && allowed.damageTypes().stream()
                            .noneMatch(each -> each.name().equals(type))) {
                throw new Refusal("Your game has no such type of damage.", "Choose one from the list.");
            }
            if (critical && !allowed.criticalHits()) {
                throw new Refusal("In your game a critical hit is only its damage.", "Give the total.");
            }
            return "damage " + Words.quote(allowed.name()) + " " + within(amount, 1, MOST)
                    + (type.isEmpty() ? "" : " " + type) + (critical ? " --critical" : "");
        }
    }

    record Heal(int amount) implements PlayerAct {
        @Override
        public String line(AllowedActs allowed) {
            return "heal " + Words.quote(allowed.name()) + " " + within(amount, 1, MOST);
        }
    }

    /** 0 ends them. */
    record TemporaryHp(int amount) implements PlayerAct {
        @Override
        public String line(AllowedActs allowed) {
            if (amount > 0 && amount <= allowed.temporaryHp()) {
                throw new Refusal(
                        "You keep your " + English.counted(allowed.temporaryHp(), "temporary hit point")
                                + ", as they never add up.",
                        "To end them, give 0.");
            }
            return "set " + Words.quote(allowed.name()) + " --temp-hp " + within(amount, 0, MOST);
        }
    }

    /** {@code added} is a caster's modifier, or 0. */
    record Use(String item, int added) implements PlayerAct {
        @Override
        public String line(AllowedActs allowed) {
            AllowedActs.Usable usable = allowed.items().stream()
                    .filter(each -> each.id().equals(item))
                    .findFirst()
                    .orElseThrow(() -> new Refusal("You have none of that to use just now.", "Ask the GM."));
            if (added != 0 && !usable.takesModifier()) {
                throw new Refusal("Nothing is added to that.", "Use it as it is.");
            }
            return AllowedActs.use(allowed.name(), usable.id())
                    + (added == 0 ? "" : " --plus " + within(added, 0, MOST_ADDED));
        }
    }

    /** One at a time, as the book lets them decide after each roll. */
    record HitDie() implements PlayerAct {
        @Override
        public String line(AllowedActs allowed) {
            if (!allowed.hitDie()) {
                throw new Refusal(
                        "You can spend a Hit Die only as a short rest ends, if you are hurt and have one left.");
            }
            return "rest " + Words.quote(allowed.name()) + " short --dice 1 --now";
        }
    }

    private static int within(int number, int least, int most) {
        if (number < least || number > most) {
            throw new Refusal("The number must be from " + least + " to " + most + ".");
        }
        return number;
    }
}
