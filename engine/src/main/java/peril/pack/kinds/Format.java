package peril.pack.kinds;

import static peril.pack.yaml.Field.Type.GROUPS;
import static peril.pack.yaml.Field.Type.TABLE;
import static peril.pack.yaml.Field.Type.TEXT;
import static peril.pack.yaml.Field.Type.WORDS;

import java.util.List;
import java.util.Set;
import peril.creature.Bonus;
import peril.games.Games;
import peril.pack.yaml.Field;

/** The keys of a pack, other than those of each {@link HazardKind}. */
public final class Format {
    public static final List<Field> PACK = List.of(
            Field.needed("pack", TEXT, "glow-valley", "The pack's name. Loading a pack of the same name updates it."),
            Field.text("source", "", "Where its figures come from."),
            Field.text(
                    "system",
                    "",
                    "The game that its hazards and conditions are for, if not for any: "
                            + String.join(", ", Games.ids()) + "."),
            Field.optional("hazards", TABLE, "", "Hazards by id."),
            Field.optional("conditions", TABLE, "", "Conditions by id."),
            Field.optional("gear", TABLE, "", "Gear by id."),
            Field.optional("traits", TABLE, "", "Traits by id."),
            Field.optional("races", TABLE, "", "Races by id; they work as traits do."),
            Field.optional("lights", TABLE, "", "Lights by id."),
            Field.optional("items", TABLE, "", "Medicine, chems and the like, by id."),
            Field.optional("climates", TABLE, "", "Climates by id."),
            Field.optional("terrains", TABLE, "", "Terrains by id."),
            Field.optional("encounters", TABLE, "", "Encounter tables by id."),
            Field.optional("topics", TABLE, "", "Rules that belong to no one hazard."));

    public static final List<Field> HAZARD = List.of(
            Field.needed("kind", TEXT, "disease", "The mechanism. Leave it out to change a built-in hazard."),
            Field.text("name", "", "The title of its card."),
            Field.optional("aliases", WORDS, "", "Other ids that it answers to."),
            Field.text("source", "", "Where its figures come from, if not the pack's source."),
            Field.text("text", "", "What it is, and where it is met."),
            Field.text("symptoms", "", "What the character feels. Their player reads it, so give no diagnosis."),
            Field.optional("rulings", WORDS, "", "Decisions made where the book is silent."),
            Field.optional("options", TABLE, "", "Options of expose, by name."),
            Field.nested(
                    "cases",
                    GROUPS,
                    false,
                    "Keys that change with the options. Each case has a when, and later cases win.",
                    List.of()),
            Field.text("harmless", "", "In a case: why nothing happens."),
            Field.text(
                    "weather",
                    "",
                    "The hours in which the weather brings it, through its temperature option: all day, or like 12:00-16:00."),
            Field.text("weather-with", "", "A hazard that must be running too for the weather to bring it."),
            Field.text("weather-choice", "", "The choice that a high temperature makes, like: extreme over 110F."),
            Field.text("lack-of", "", "food or water: going without it brings this."),
            Field.text("in-turn", "", "start or end: when in its victim's turn it comes, if not as their game has it."),
            Field.flag("corrodes", false, "Whether objects can take it."),
            Field.text("reminder", "", "What the GM is reminded of on exposure."),
            Field.text("flame-reminder", "", "The same, for someone who carries a flame."));

    /** The keys of a hazard that a case cannot change. */
    public static final Set<String> WHOLE_ROW = Set.of(
            "name",
            "aliases",
            "source",
            "text",
            "symptoms",
            "rulings",
            "options",
            "cases",
            "weather",
            "weather-with",
            "weather-choice",
            "lack-of");

    public static final List<Field> OPTION = List.of(
            Field.text("type", "choice", "choice, flag, distance or temperature."),
            Field.optional("choices", WORDS, "", "The values of a choice."),
            Field.text("default", "", "Without one, the option must be given."),
            Field.flag("optional", false, "Whether it may be left out though it has no default."),
            Field.text("from", "", "Where a measure's steps are counted from."),
            Field.number(
                    "step",
                    1,
                    "Feet or degrees F in a step; negative counts downward. <name> in a key is the number of full steps."),
            Field.text("help", "", "One line for help and forms."));

    public static final List<Field> BONUS = List.of(
            Field.needed("to", TEXT, "fort", "fort, fort:poison, reflex, will, survival or poison-resistance."),
            Field.needed("value", TEXT, "2", "Negative for a penalty; or dice, advantage or disadvantage."),
            Field.text("type", Bonus.UNTYPED, "Bonuses of one type do not add."));

    private static final Field WHAT = Field.text("text", "", "What it is, in a line.");
    private static final Field BONUSES = Field.nested(
            "bonuses",
            GROUPS,
            false,
            "Its bonuses and penalties: a list of rows, or for short {fort: 2, will: -1}.",
            BONUS);

    public static final List<Field> GEAR = List.of(
            WHAT,
            BONUSES,
            Field.optional(
                    "protects",
                    WORDS,
                    "",
                    "What it keeps out: a route; disease or poison; the id of one; or a word that a hazard names as its protection."));

    public static final List<Field> CONDITION = List.of(
            WHAT,
            BONUSES,
            Field.optional("aliases", WORDS, "", "Other words for it in an effect, as paralysis is for paralyzed."),
            Field.text(
                    "value",
                    "none",
                    "Whether it has a value, and what a second dose does: none, highest or adds. Its bonuses count for each point."),
            Field.flag("helpless", false, "Whether it leaves a character helpless."),
            Field.flag("urgent", false, "Whether a campaign's time stops when it begins."),
            Field.flag("sustains", false, "Whether an effect that removes it also ends what came with it."),
            Field.flag("listed", true, "Whether lists offer it. It can be typed by name all the same."),
            Field.text("speed", "", "What it does to Speed: 0, half, or a loss of feet like -10."),
            Field.optional("stops", WORDS, "", "The recovery that it prevents: healing, short-rest or long-rest."),
            Field.optional("lowers", TABLE, "", "How much lower each ability counts, like {str: 2}."),
            Field.optional("caps", TABLE, "", "The most that each ability counts as, like {dex: 3}."));

    public static final List<Field> LIGHT = List.of(
            WHAT,
            Field.needed("radius", TEXT, "20ft", "How far it shines."),
            Field.needed("burns", TEXT, "1h", "How long it lasts."),
            Field.flag("relights", true, "Whether it can be put out and relit."),
            Field.flag("flame", false, "Whether water would drown it."));

    public static final List<Field> ITEM = List.of(
            WHAT,
            Field.text("source", "", "Where its figures come from, if not the pack's source."),
            Field.text("effect", "", "What using one does. It is needed unless there is a check."),
            Field.nested(
                    "check",
                    Field.Type.GROUP,
                    false,
                    "The check that whoever gives it makes.",
                    List.of(
                            Field.needed("skill", TEXT, "survival", "A skill, or an ability."),
                            Field.text("dc", "", "Its DC. Without one it is that of the hazard under against."),
                            Field.text(
                                    "against",
                                    "",
                                    "poison, disease or a hazard's id: what the patient must be seen to have."),
                            Field.text("pass", "", "The effect of success."),
                            Field.text("fail", "", "The effect of failure."),
                            Field.text("critical-pass", "", "With four degrees: what a critical success does instead."),
                            Field.text("critical-fail", "", "With four degrees: what a critical failure does instead."),
                            Field.nested(
                                    "harder",
                                    Field.Type.GROUPS,
                                    false,
                                    "The higher DCs that may be tried, for more healing.",
                                    List.of(
                                            Field.needed("dc", Field.Type.NUMBER, "20", "The DC."),
                                            Field.needed(
                                                    "plus",
                                                    Field.Type.NUMBER,
                                                    "10",
                                                    "What it adds to the healing."))))),
            Field.text(
                    "again",
                    "",
                    "How long before it can help the same patient again; or next save, against the hazard that its check names."),
            Field.flag(
                    "modifier",
                    false,
                    "Whether a caster's modifier is added to its healing, so that the web asks for it."),
            Field.number("serves", 1, "How many one of it is enough for."),
            Field.number("count", 1, "How many give gives unless told, as a kit has so many uses."),
            Field.nested(
                    "then",
                    Field.Type.GROUP,
                    false,
                    "What follows later.",
                    List.of(
                            Field.needed("after", TEXT, "1 hour", "How long after."),
                            Field.needed("effect", TEXT, "fatigued 2 hours", "What happens then."))),
            Field.nested(
                    "addiction",
                    Field.Type.GROUP,
                    false,
                    "The habit that it may form.",
                    List.of(
                            Field.needed("hazard", TEXT, "glow-habit", "The hazard that each use exposes them to."),
                            Field.number("dc-rises", 0, "Added to its DC for each earlier dose in the last 7 days."),
                            Field.text(
                                    "holds-off", "", "How long a dose keeps off the habit's conditions and saves."))));

    public static final List<Field> CLIMATE = List.of(
            WHAT,
            Field.needed("day", TEXT, "50F", "The temperature from 06:00 to 18:00."),
            Field.needed("night", TEXT, "30F", "The temperature from 18:00 to 06:00."),
            Field.text("varies", "", "Dice that are rolled each dawn, and added in degrees F."));

    public static final List<Field> TOPIC =
            List.of(WHAT, Field.optional("rulings", WORDS, "", "Decisions made where the book is silent."));

    private Format() {}
}
