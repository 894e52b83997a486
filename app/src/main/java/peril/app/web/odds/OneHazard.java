package peril.app.web.odds;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.forms.ModifierFields;
import peril.app.web.forms.Suggestions;
import peril.app.web.forms.VerbForm;
import peril.app.web.http.FormData;
import peril.creature.GameSystem;
import peril.creature.Treatment;
import peril.games.Games;
import peril.hazard.Hazard;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.odds.analysis.Axis;
import peril.odds.analysis.Scenario;
import peril.pack.Catalog;
import peril.pack.kinds.HazardKind;
import peril.text.Refusal;
import peril.units.Durations;
import peril.world.World;

/**
 * One hazard on a made-up character. Each field is named as the option of {@code odds --hazard} that it fills.
 *
 * @param options how the hazard is met, and when to look
 * @param care rest, and a healer
 */
record OneHazard(
        GameSystem game, Hazard hazard, List<Input> options, CharacterFields sheet, List<Input> care, Rulebook rulebook)
        implements Subject {
    static final String GAME = "--system";

    private static final List<String> HEALER = List.of("--healer-skill", "--healer-ranks");
    private static final Option STAY = Option.of("for", Option.Type.DURATION, "The length of the stay.");
    private static final Option TIMES = Option.of("times", Option.Type.NUMBER, "Exposures or doses, all at once.");
    private static final Option AFTER = Option.of("after", Option.Type.DURATION, "When to look.");

    static OneHazard of(FormData form, World world) {
        Rulebook rulebook = world.rulebook();
        GameSystem game = game(form, world);
        Hazard hazard = form.has("hazard")
                ? rulebook.hazard(form.get("hazard")).in(game)
                : rulebook.hazardsOf(List.of(game)).stream()
                        .map(each -> each.in(game))
                        .min(Comparator.comparing((Hazard each) -> each.game() == null)
                                .thenComparing(each -> HazardKind.parse(each.kind()) == HazardKind.STRIKE)
                                .thenComparing(each -> HazardKind.parse(each.kind())))
                        .orElseThrow();
        Function<Option, Input> field = option -> Input.of(option, Suggestions.forOption(option, hazard, world));
        List<Input> options = new ArrayList<>();
        for (Option option : Hazard.offered(hazard.options())) {
            Input input = field.apply(option);
            options.add(option.required() || !option.fallback().isEmpty() ? input : input.otherwise(unsaid(option)));
        }
        if (VerbForm.canLast(hazard)) {
            Mechanism usual = VerbForm.example(hazard);
            options.add(field.apply(STAY).with(usual.isSurroundings() ? Durations.say(usual.tellingStay()) : ""));
        }
        options.add(field.apply(TIMES).otherwise("1"));
        options.add(field.apply(AFTER).otherwise("it is all over"));
        List<Input> care = new ArrayList<>(List.of(Input.select("--rest", "Rest", List.of("none", "nightly", "bed"))
                .with("nightly")));
        Treatment treatment = game.rolls().treatment();
        if (treatment != null) {
            care.add(Input.number("--healer-skill", "Healer skill")
                    .otherwise("no healer")
                    .hinting("Their " + treatment.skill().label() + "."));
            if (treatment.ranks() != null) {
                care.add(Input.number("--healer-ranks", "Healer ranks")
                        .otherwise("no healer")
                        .hinting("Added to saves."));
            }
        }
        return new OneHazard(
                game,
                hazard,
                filled(options, form),
                CharacterFields.of(game, form, world),
                filled(care, form),
                rulebook);
    }

    /** The one that is chosen, or else the table's, or else one that the hazard belongs in. */
    private static GameSystem game(FormData form, World world) {
        if (form.has(GAME)) {
            return Games.named(form.get(GAME));
        }
        return Stream.concat(world.games().stream(), Games.played().stream())
                .filter(game -> !form.has("hazard") || isOffered(form.get("hazard"), game, world.rulebook()))
                .findFirst()
                .orElse(world.games().get(0));
    }

    /** What the rest of the page offers: the made-up character's game, or else the table's. */
    static Catalog catalog(FormData form, World world) {
        return form.get("about").equals("party")
                ? Catalog.of(world)
                : new Catalog(world.rulebook(), List.of(game(form, world)));
    }

    static boolean isOffered(String hazard, GameSystem game, Rulebook rulebook) {
        return rulebook.hazard(hazard).in(game).belongsIn(game);
    }

    /** Those of the game, and the chosen one. */
    List<Hazard> choices() {
        return Stream.concat(rulebook.hazardsOf(List.of(game)).stream(), Stream.of(hazard))
                .map(each -> each.in(game))
                .distinct()
                .sorted(Comparator.comparing(Hazard::id))
                .toList();
    }

    /** What holds when an option with no default of its own is left empty. */
    private static String unsaid(Option option) {
        return option.type() == Option.Type.DICE || option.type() == Option.Type.FLAG ? "" : "as on its card";
    }

    private static List<Input> filled(List<Input> inputs, FormData form) {
        return inputs.stream().map(input -> input.keeping(form)).toList();
    }

    private Stream<Input> inputs() {
        return Stream.of(options.stream(), sheet.all(), care.stream()).flatMap(inputs -> inputs);
    }

    @Override
    public Scenario scenario(Map<String, Axis> axes) {
        Map<String, String> given = new LinkedHashMap<>();
        inputs().filter(input -> !input.value().isEmpty()).forEach(input -> given.put(input.name(), input.value()));
        given.put(GAME, game.id());
        // A stat may be varied by a word that games share, as a Con save is by fort.
        axes.values().stream()
                .filter(axis -> !given.containsKey("--" + axis.name()))
                .map(axis -> game.stat(axis.name()))
                .filter(Objects::nonNull)
                .forEach(stat -> given.remove("--" + stat.id()));
        ModifierFields.refuseScores(game, field -> given.getOrDefault(field, ""));
        boolean healer = HEALER.stream().anyMatch(given::containsKey);
        for (String needed : Stream.concat(
                        Stream.of("--hp"),
                        care.stream().map(Input::name).filter(field -> healer && HEALER.contains(field)))
                .toList()) {
            if (!given.containsKey(needed) && !varied(axes.values()).contains(needed)) {
                throw new Refusal("This is needed.", "Fill it in.").about(needed);
            }
        }
        return new HazardFieldCheck(hazard, rulebook).scenario(given, axes);
    }

    @Override
    public Heading heading(Collection<Axis> axes) {
        Set<String> varied = varied(axes);
        boolean timed = varied.contains("--after")
                || options.stream()
                        .anyMatch(input ->
                                input.name().equals("--after") && !input.value().isEmpty());
        String title =
                (varied.contains("--hazard") ? "Each hazard" : hazard.card().name())
                        + (timed ? "" : ", until it is all over");
        return new Heading(
                title,
                Stream.concat(
                                Stream.of(game.title()),
                                inputs().filter(input -> !varied.contains(input.name()))
                                        .flatMap(input -> detail(input).stream()))
                        .toList(),
                axes.isEmpty() ? figures() : List.of());
    }

    private List<Mechanism.Figure> figures() {
        Map<String, String> chosen = new HashMap<>();
        for (Input input : options) {
            String name = input.name().substring("--".length());
            if (input.value().isEmpty() || name.equals(TIMES.name()) || name.equals(AFTER.name())) {
                continue;
            }
            if (name.equals(STAY.name())) {
                chosen.put(Hazard.TIMED, Option.YES);
            } else {
                chosen.put(name, input.value());
            }
        }
        return hazard.with(chosen).mechanism().figures(game);
    }

    private static Set<String> varied(Collection<Axis> axes) {
        return axes.stream().map(axis -> "--" + axis.name()).collect(Collectors.toSet());
    }

    /** A choice is told even when it is left at its default. */
    private static Optional<String> detail(Input input) {
        boolean chosen = input.control() == Input.Control.SELECT;
        String value = input.value().isEmpty() && chosen ? input.placeholder() : input.value();
        return value.isEmpty()
                ? Optional.empty()
                : Optional.of(input.control() == Input.Control.CHECK ? input.label() : input.label() + " " + value);
    }
}
