package peril.effect;

import java.util.Objects;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.stats.Track;

/** "1d4 Str until short rest": damage to a score that any rest restores. */
record BriefAbilityDamage(AbilityDamage damage) implements Part {
    static final String ENDING = " until short rest";

    @Override
    public void land(Body body, Landing landing) {
        int before = body.score(damage.ability());
        damage.land(body, landing);
        Track brief = Objects.requireNonNull(body.sheet().game().briefDamage(damage.ability()));
        body.set(body.vitals().with(brief, body.vitals().get(brief) + before - body.score(damage.ability())));
    }

    @Override
    public boolean isDamage() {
        return true;
    }

    @Override
    public Stream<Need> needs() {
        return Stream.of(
                Need.rule("damage that a short rest restores", game -> game.briefDamage(damage.ability()) != null));
    }

    @Override
    public boolean isSureToBeFelt(Sheet sheet) {
        return damage.isSureToBeFelt(sheet);
    }

    @Override
    public String toString() {
        return damage + ENDING;
    }
}
