package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.MONSTER;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sentences that do nothing to the victim, and so are only on the card. */
final class Asides {
    private static final Pattern OF_THE_MONSTER = Phrases.of(
            "(?:if the target is prone, |while grappling the target, )?" + MONSTER
                    + " (?:(?:can't|cannot|can) (?:then )?(?:make|use|fly|smother|grapple|have (?:only|no more than)|take this action|move up to)"
                    + "|has \\w+ \\w+, each of which can grapple|magically returns to|then moves up to)(?:(?!DC \\d|\\dd\\d|damage|, and (?:the target|it) ).)*");

    /** The GM decides who meets a gaze at all. */
    private static final Pattern OF_A_GAZE = Phrases.of("if " + MONSTER + " sees (?:its reflection|itself reflected) .*"
            + "|(?:unless surprised, a creature|a creature that isn't surprised) can avert its eyes to avoid the saving throw at the start of its turn"
            + "|if (?:it|the creature) does so, it can't see " + MONSTER
            + " until the start of its next turn, when it can avert its eyes again"
            + "|if (?:it|the creature) looks at " + MONSTER + " in the meantime, it must immediately make the save");

    private static final Pattern OF_THINGS =
            Phrases.of("if the target is a flammable object that isn't being worn or carried, it [a-z ]+"
                    + "|flammable objects that aren't being worn or carried in that area are ignited|a strong (?:wind|current) disperses the cloud[a-z, ']*"
                    + "|damaging the \\w+ deals no damage to " + MONSTER + ", and a destroyed \\w+ regrows[a-z ']*"
                    + "|the \\w+ ignites (?:any )?flammable objects in (?:that|the) area that aren't being worn or carried(?:, and it destroys "
                    + MONSTER + "'s \\w+)?");

    private Asides() {}

    static boolean isOne(String sentence) {
        return Stream.of(OF_THE_MONSTER, OF_A_GAZE, OF_THINGS)
                .anyMatch(words -> words.matcher(sentence).matches());
    }
}
