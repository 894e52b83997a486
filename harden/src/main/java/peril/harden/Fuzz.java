package peril.harden;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import peril.dice.TooLarge;
import peril.text.Refusal;

/** Jazzer's way in. The system property {@code target} names the parser. */
public final class Fuzz {
    private static final Target TARGET = named(System.getProperty("target", ""));

    private Fuzz() {}

    private static Target named(String name) {
        return switch (name) {
            case "dice" -> SmallTargets.DICE;
            case "units" -> SmallTargets.UNITS;
            case "effects" -> SmallTargets.EFFECTS;
            case "scripts" -> new ScriptTarget();
            case "campaigns" -> new CampaignTarget();
            case "packs" -> new PackTarget();
            case "parties" -> new PartyTarget();
            default -> throw new IllegalArgumentException("There is no fuzz target called " + name);
        };
    }

    /** Writes the target's seeds into a folder. */
    public static void main(String[] arguments) throws IOException {
        List<byte[]> seeds = TARGET.seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(Path.of(arguments[0], "seed-" + i), seeds.get(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        allowingRefusal(() -> TARGET.read(input));
    }

    /** Whether the work was done. */
    static boolean allowingRefusal(Runnable work) {
        try {
            work.run();
            return true;
        } catch (Refusal | TooLarge refused) {
            check(String.valueOf(refused.getMessage()).length() > 10, "a refusal says why");
            return false;
        }
    }

    static void check(boolean holds, String rule) {
        if (!holds) {
            throw new IllegalStateException("It is not so that " + rule);
        }
    }

    /** Checks that what Peril prints of a value is read back as that value. */
    static <T> void checkReadsBack(T value, String printed, Function<String, T> parser) {
        try {
            check(parser.apply(printed).equals(value), printed + " reads back the same");
        } catch (Refusal refusal) {
            throw new IllegalStateException(printed + " is printed but refused", refusal);
        }
    }
}
