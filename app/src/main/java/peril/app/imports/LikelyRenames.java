package peril.app.imports;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Sheet;
import peril.creature.stats.Ability;
import peril.group.Group;
import peril.hazard.Creature;
import peril.text.Spelling;
import peril.text.UserText;
import peril.world.World;

/** Warns of a newcomer who may be someone in the party whose name has changed in the file. It never decides that. */
final class LikelyRenames {
    private static final int USUAL_SCORE = 10;

    private final List<Sheet> absent;
    private final boolean hasAllButOne;

    /** @param inFiles every name in the files, chosen or not */
    LikelyRenames(World world, Stream<String> inFiles) {
        Set<String> named = inFiles.map(UserText::key).collect(Collectors.toSet());
        List<Sheet> party = world.members(Sheet.PARTY).stream()
                .filter(member -> !member.vitals().isDead())
                .map(Creature::sheet)
                .toList();
        List<Sheet> missing = party.stream()
                .filter(sheet -> !named.contains(UserText.key(sheet.name())))
                .toList();
        // In a crowd, somebody would always look similar, so give no warnings.
        this.absent = missing.size() > Group.LARGEST_PARTY ? List.of() : missing;
        this.hasAllButOne = missing.size() == 1 && party.size() > 1;
    }

    Optional<String> remark(Sheet newcomer) {
        return absent.stream()
                .filter(old ->
                        old.group().equals(newcomer.group()) && old.game().equals(newcomer.game()))
                .filter(old -> hasAllButOne || hasLikeName(old, newcomer) || hasSameScores(old, newcomer))
                .findFirst()
                .map(old -> newcomer.name() + " is taken as someone new, and " + old.name()
                        + " stays. If they are one character, rename " + old.name()
                        + " instead, and then import again.");
    }

    /** "Ana" and "Anna", or "Lia" and "Lia Moonwhisper". */
    private static boolean hasLikeName(Sheet one, Sheet other) {
        return words(one).containsAll(words(other))
                || words(other).containsAll(words(one))
                || Spelling.nearMiss(one.name(), List.of(other.name())).isPresent();
    }

    private static List<String> words(Sheet sheet) {
        return Arrays.asList(UserText.key(sheet.name()).split(" "));
    }

    /** Scores that were left at their defaults tell nothing. */
    private static boolean hasSameScores(Sheet one, Sheet other) {
        List<Integer> scores = scores(one);
        return scores.equals(scores(other))
                && scores.stream().filter(score -> score != USUAL_SCORE).count() > 2;
    }

    private static List<Integer> scores(Sheet sheet) {
        return sheet.abilities().stream().map(Ability::stat).map(sheet::get).toList();
    }
}
