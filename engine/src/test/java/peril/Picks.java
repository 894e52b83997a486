package peril;

import java.util.List;
import java.util.Random;

/** Seeded choices, for the generators of scripts. */
public final class Picks {
    private Picks() {}

    public static <T> T pick(Random random, List<T> from) {
        return from.get(random.nextInt(from.size()));
    }
}
