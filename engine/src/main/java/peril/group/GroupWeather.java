package peril.group;

import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.creature.Narration;
import peril.creature.rules.Arithmetic;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.hazard.Climate;
import peril.hazard.Role;
import peril.hazard.Rulebook;
import peril.journey.Weather;
import peril.text.English;
import peril.units.Clock;

/**
 * A group's climate. Each dawn it is rolled, and each member is given the day's {@link Weather}.
 *
 * @param today the climate with this day's roll added; null until that roll is made
 */
public record GroupWeather(Climate climate, @Nullable Climate today) implements GroupCourse.Scheduled {
    public static GroupWeather of(Climate climate) {
        return new GroupWeather(climate, climate.varies() == null ? climate : null);
    }

    @Override
    public Slot slot() {
        return Slot.WEATHER;
    }

    @Override
    public long next(long now) {
        return Clock.next(Clock.DAWN, now);
    }

    /** A climate that is set as a leg begins is rolled in its place in that instant. */
    @Override
    public boolean isDue(long now) {
        return today == null || GroupCourse.Scheduled.super.isDue(now);
    }

    @Override
    public Tie tie(GroupScene scene) {
        return climate.varies() == null ? Tie.NONE : Tie.members("their weather is rolled");
    }

    /**
     * The roll belongs to no character, so no player is asked. It uses the open dice, so that no secret can change
     * the weather.
     */
    @Override
    public void fire(GroupStep step) {
        Dice varies = climate.varies();
        if (varies == null) {
            if (today == null) {
                step.set(step.group().with(of(climate)));
            }
            return;
        }
        Group group = step.group();
        Question question =
                new Question(group.name(), "", step.now(), Role.WEATHER, "variation", Secrecy.NAMED, varies, null);
        Answer answer =
                varies.isFixed() ? Answer.of(varies.least()) : step.chance().answer(question);
        Climate rolled = climate.plus(answer.total());
        step.set(group.with(new GroupWeather(climate, rolled)));
        step.tell(
                Role.WEATHER,
                varies.isFixed() ? List.of() : List.of(new Narration.Roll(question, answer)),
                () -> "Weather for " + group.name() + ": " + English.signed(answer.total())
                        + Arithmetic.of(varies, answer) + ", so " + rolled + ".");
    }

    /** The day's weather and any shelter change as one. */
    @Override
    public boolean settle(GroupStep step) {
        boolean done = true;
        Rulebook rulebook = step.rulebook();
        for (int place : step.living()) {
            // A member's weather is always due at dawn.
            if (today != null && step.isDue(place)) {
                done &= step.act(place, this, each -> {
                    if (Weather.isDue(each.agenda(), each.now())) {
                        Weather.join(
                                each,
                                Weather.of(today, rulebook, each.body().sheet().game()));
                    }
                });
            }
        }
        return done;
    }
}
