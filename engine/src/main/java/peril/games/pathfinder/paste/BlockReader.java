package peril.games.pathfinder.paste;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.paste.Markup;
import peril.text.English;
import peril.text.Refusal;

/** Reads one block as an affliction, or refuses it with the cause. */
final class BlockReader {
    static final String INCAPACITATION = "Incapacitation: a creature of a higher level saves one degree better";

    private static final Pattern NAMES_A_POISON = Pattern.compile("(?i)\\b(?:poison|venom|toxin)\\b");

    private final Clause clause;
    private final List<StageEffect> effects = new ArrayList<>();
    private final List<StagedAffliction.Stage> stages = new ArrayList<>();
    private final List<String> facts = new ArrayList<>();
    private final List<String> prose = new ArrayList<>();

    private BlockReader(Clause clause) {
        this.clause = clause;
    }

    static StagedAffliction read(Block block, Clause clause) {
        if (block.text().length() > Block.LONGEST) {
            throw new Refusal(
                    "It is over 8,000 letters long.", "Paste the affliction alone, with a blank line after it.");
        }
        return new BlockReader(clause).read(block);
    }

    private StagedAffliction read(Block block) {
        String text = block.text();
        MatchResult effect = Labels.stages(text).isEmpty() ? Labels.effect(text) : null;
        List<MatchResult> labels = effect == null ? stageLabels(text) : List.of(effect);
        Figures figures = Figures.of(text.substring(0, labels.get(0).start()));
        Heading heading = Heading.of(figures.head(), !block.name().isEmpty());
        String name = block.name().isEmpty() ? heading.name() : block.name();
        if (name.isEmpty()) {
            throw new Refusal("It has no name.", "Begin it with one, like \"Marsh Adder Venom (poison)\".");
        }
        facts.addAll(heading.facts());
        prose.add(heading.prose());
        Set<String> traits = new LinkedHashSet<>(block.traits());
        traits.addAll(heading.traits());
        for (String remark : figures.remarks()) {
            Heading between = Heading.of(remark, true);
            traits.addAll(between.traits());
            facts.addAll(between.facts());
            prose.add(between.prose());
        }
        Traits.in(figures.head()).stream().filter(Traits::isPlayed).forEach(traits::add);
        if (effect != null) {
            onlyEffect(text.substring(effect.end()));
        }
        for (int i = 0; effect == null && i < labels.size(); i++) {
            boolean last = i + 1 == labels.size();
            stage(
                    text.substring(
                            labels.get(i).end(),
                            last ? text.length() : labels.get(i + 1).start()),
                    last);
        }
        if (prose.stream().anyMatch(Unhealable::isSaidIn)) {
            stages.replaceAll(StagedAffliction.Stage::holding);
            prose.replaceAll(Unhealable::without);
        }
        settleKind(name, traits);
        facts.add(0, traits.isEmpty() ? "" : "Traits: " + String.join(", ", traits));
        return new StagedAffliction(
                block.line(),
                name,
                traits,
                figures.save(),
                figures.dc(),
                figures.onset(),
                figures.longest(),
                List.copyOf(stages),
                sentences(facts),
                sentences(prose));
    }

    private static List<MatchResult> stageLabels(String text) {
        List<MatchResult> labels = Labels.stages(text);
        if (labels.isEmpty()) {
            throw new Refusal("It has no stages.", "Write them like \"Stage 1 1d6 poison damage (1 round)\".");
        }
        for (int i = 0; i < labels.size(); i++) {
            int number = Labels.number(labels.get(i));
            if (number != i + 1) {
                throw new Refusal(
                        "Stage " + number + " stands where Stage " + (i + 1) + " should.",
                        (number == 1 ? "Put a blank line between two afflictions." : "Number the stages in order."));
            }
        }
        return labels;
    }

    /** A curse's one effect lasts until it is lifted, and so is a stage with no more saves. */
    private void onlyEffect(String printed) {
        if (Markup.trimmed(printed).isEmpty()) {
            throw new Refusal("Its Effect is empty.", "Paste the whole block.");
        }
        StageEffect effect = StageEffect.of(Markup.trimmed(printed), List.of(), clause);
        stages.add(new StagedAffliction.Stage(
                String.join(" and ", effect.played()), "", String.join("; ", effect.reminders())));
    }

    private void stage(String printed, boolean last) {
        String label = "Stage " + (stages.size() + 1);
        if (Markup.trimmed(printed).isEmpty()) {
            throw new Refusal(label + " is empty.", "Paste the whole block.");
        }
        if (Labels.SAVING_THROW.matcher(printed).find()
                || printed.matches("(?s).*(?:Onset|Maximum\\sDuration):?\\s\\d.*")) {
            throw new Refusal(
                    label + " runs into a Saving Throw, Onset or Maximum Duration.",
                    "Put those before Stage 1, and a blank line between two afflictions.");
        }
        StageText text = StageText.of(printed, last);
        String words = Unhealable.without(text.effect());
        StageEffect effect = StageEffect.of(words, effects, clause);
        int same = StageEffect.basedOn(words);
        StagedAffliction.Stage model = same > 0 && same <= stages.size() ? stages.get(same - 1) : null;
        effects.add(effect);
        StagedAffliction.Stage stage = new StagedAffliction.Stage(
                String.join(" and ", effect.played()),
                text.interval().isEmpty() && model != null ? model.interval() : text.interval(),
                Stream.concat(
                                effect.reminders().stream(),
                                text.remarks().stream().map(Unhealable::without))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining("; ")));
        boolean holds = (model != null && model.holdsDamage())
                || Stream.concat(Stream.of(text.effect()), text.remarks().stream())
                        .anyMatch(Unhealable::isSaidIn);
        stages.add(holds ? stage.holding() : stage);
        Heading after = Heading.of(text.prose(), true);
        facts.addAll(after.facts());
        prose.add(after.traits().isEmpty() ? after.prose() : text.prose());
    }

    /**
     * Infers the poison trait from the name, a route or the drug trait. If the kind is still unknown, the card says
     * what that means in play.
     */
    private void settleKind(String name, Set<String> traits) {
        if (Stream.of(Traits.POISON, Traits.DISEASE, Traits.CURSE).noneMatch(traits::contains)) {
            if (NAMES_A_POISON.matcher(name).find()
                    || traits.contains("drug")
                    || Traits.ROUTES.stream().anyMatch(traits::contains)) {
                traits.add(Traits.POISON);
            } else {
                prose.add("With no poison, disease or curse trait, a second exposure does nothing");
            }
        }
        if (traits.contains("incapacitation")) {
            prose.add(INCAPACITATION);
        }
    }

    private static String sentences(List<String> parts) {
        return parts.stream()
                .filter(part -> !part.isEmpty())
                .distinct()
                .map(part -> English.capital(part) + ".")
                .collect(Collectors.joining(" "));
    }
}
