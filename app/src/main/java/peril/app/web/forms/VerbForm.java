package peril.app.web.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.line.GameOptions;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.layout.ShownGroup;
import peril.creature.Bonus;
import peril.creature.GameSystem;
import peril.games.Games;
import peril.hazard.Hazard;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.pack.Catalog;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.syntax.Words;
import peril.text.Refusal;
import peril.world.World;

/**
 * The form for any command, made from its usage and options, and the line that a filled one stands for.
 *
 * @param people has no boxes if the command names nobody
 * @param rows the hazard as each game at the table has it; empty unless the command exposes
 * @param otherGames what of other games' is a press away, such as "gear"; may be empty
 */
public record VerbForm(
        Usage verb, String title, People people, List<Input> inputs, List<Hazard> rows, String otherGames) {

    /** A hidden field that names an option without which this form makes no sense. */
    public static final String REQUIRED = "required";

    private static final Set<String> OF_A_STAY = Set.of("for", "daily");

    /** {@code given} holds what is known already: people, arguments such as {@code HAZARD}, and options. */
    public static VerbForm of(Usage verb, FormData given, World world) {
        Catalog catalog = Catalog.of(world);
        Hazard hazard = exposes(verb) ? catalog.hazard(given.get("HAZARD")) : null;
        List<Hazard> rows = hazard == null ? List.of() : catalog.rows(hazard);
        List<String> picked = People.picked(given);
        ShownGroup group = ShownGroup.of(world, given);

        People people = People.NONE;
        List<Input> inputs = new ArrayList<>();
        for (Argument argument : verb.arguments()) {
            String blank = argument.name();
            if (argument.type() == Argument.Type.WHO) {
                people = People.withFoes(group, picked, hazard != null && !isAimed(hazard));
            } else if (hazard == null) {
                Input own = argument(argument, Suggestions.forArgument(argument, picked, group))
                        .titled(Suggestions.skillNames(catalog))
                        .with(given.get(blank));
                inputs.add(given.has("system") ? OtherGames.added(own, verb, catalog) : own);
                DetailField.after(verb, blank, catalog).ifPresent(inputs::add);
            }
        }
        for (Option option : options(verb, hazard, world.games())) {
            if (hazard != null && verb.options().contains(option) && !isOfUse(option, rows)) {
                continue;
            }
            Input input = Input.of(
                    option,
                    hazard == null
                            ? Suggestions.forOption(option, world)
                            : Suggestions.forOption(option, hazard, world));
            inputs.add(given.has(input.name()) ? input.with(given.get(input.name())) : input);
        }
        String title = hazard == null
                ? Html.label(verb.name())
                : "Expose to " + hazard.card().name();
        return new VerbForm(verb, title, people, inputs, rows, OtherGames.link(verb, catalog, given.has("system")));
    }

    private static boolean isOfUse(Option option, List<Hazard> rows) {
        return OF_A_STAY.contains(option.name())
                ? rows.stream().anyMatch(VerbForm::canLast)
                : !option.name().equals("secret")
                        || !rows.stream().allMatch(row -> example(row).isSecret());
    }

    public static boolean exposes(Usage verb) {
        return verb.name().equals("expose");
    }

    private static List<Option> options(Usage verb, @Nullable Hazard hazard, List<GameSystem> games) {
        return Stream.concat(
                        hazard == null ? Stream.empty() : Hazard.offered(hazard.options(games)).stream(),
                        GameOptions.of(verb, games).stream())
                .toList();
    }

    private static Input argument(Argument argument, List<String> suggestions) {
        String label = Input.label(argument);
        return switch (argument.type()) {
            case CHOICE, ID ->
                suggestions.isEmpty()
                        ? Input.text(argument.name(), label, suggestions)
                        : Input.select(argument.name(), label, suggestions);
            case NUMBER -> Input.number(argument.name(), label);
            default ->
                Input.text(argument.name(), label, suggestions)
                        .hinting(
                                suggestions.contains(Bonus.ADVANTAGE)
                                        ? "A number, dice, advantage or disadvantage."
                                        : "");
        };
    }

    public static String line(Usage verb, FormData form, World world) {
        StringJoiner line = new StringJoiner(" ").add(verb.name());
        for (Argument argument : verb.arguments()) {
            String blank = argument.name();
            if (argument.type() == Argument.Type.WHO) {
                line.add(People.who(form, world));
            } else if (!form.has(blank)) {
                if (argument.required()) {
                    throw needed(blank, "This");
                }
            } else {

                line.add(Words.quote(value(form, blank)
                        + DetailField.after(verb, blank, Catalog.of(world))
                                .filter(field -> form.has(field.name()))
                                .map(field -> " " + DetailField.read(field, form))
                                .orElse("")));
            }
        }
        Hazard hazard = exposes(verb) ? world.rulebook().hazard(form.get("HAZARD")) : null;
        List<GameSystem> theirs = form.all("who").stream()
                .flatMap(name -> world.find(name).stream())
                .map(creature -> creature.sheet().game())
                .distinct()
                .toList();
        for (Option option : options(verb, hazard, theirs.isEmpty() ? world.games() : theirs)) {
            boolean required = option.required() || form.all(REQUIRED).contains(option.name());
            if (required && !form.has("--" + option.name())) {
                throw needed("--" + option.name(), option.label().isEmpty() ? Html.label(option.name()) : "This");
            }
        }
        // Whatever was filled in is sent, so that what their game does not take is refused and not dropped.
        words(options(verb, hazard, Games.played()), form).forEach(word -> line.add(Words.quote(word)));
        return line.toString();
    }

    public static Refusal needed(String field, String label) {
        return new Refusal(label + " is needed.", "Fill it in.").about(field);
    }

    /** A field's value. It is refused if a command would take it for an option. */
    public static String value(FormData form, String field) {
        if (Words.split(Words.quote(form.get(field))).stream().anyMatch(Words.Word::isOption)) {
            throw new Refusal("This cannot begin with two dashes.", "Leave them out.").about(field);
        }
        return form.get(field);
    }

    /** The options that were filled in, as the words of a line. */
    static List<String> words(List<Option> options, FormData form) {
        List<String> words = new ArrayList<>();
        for (Option option : options) {
            String name = "--" + option.name();
            if (form.has(name)) {
                form.read(name, option::check);
                words.addAll(option.type() == Option.Type.FLAG ? List.of(name) : List.of(name, value(form, name)));
            }
        }
        return words;
    }

    /** How it works with the first options that its card shows. */
    public static Mechanism example(Hazard hazard) {
        return hazard.with(hazard.card().firstExample()).mechanism();
    }

    /** Whether some choice of its options lasts until ended, and so takes a time. */
    public static boolean canLast(Hazard hazard) {
        return hazard.card().examples().stream()
                        .anyMatch(options -> hazard.with(options).mechanism().isSurroundings())
                || example(hazard).isSurroundings();
    }

    /** Whether it befalls only those whom the GM picks, as a bite does and the weather does not. */
    public static boolean isAimed(Hazard hazard) {
        Hazard.Card card = hazard.card();
        return hazard.isAction()
                || (!card.builtIn()
                        && (hazard.kind().equals("strike") || card.category().equals("poison")));
    }
}
