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
import peril.hazard.Creature;
import peril.hazard.Role;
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

    @Override
    public Tie tie(GroupScene scene) {
        return climate.varies() == null ? Tie.NONE : Tie.members("their weather is rolled");
    }

    /** The roll is nobody's, so no player is asked for it; and it is open, so that no secret moves the weather. */
    @Override
    public void fire(GroupStep step) {
        Dice varies = climate.varies();
        if (varies == null) {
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
        for (int place : step.living()) {
            Creature member = step.get(place);
            Weather had = Weather.on(member.agenda());
            if (today != null
                    && (had == null || !had.today().equals(today) || Weather.isDue(member.agenda(), step.now()))) {
                Weather weather =
                        Weather.of(today, step.rulebook(), member.sheet().game());
                done &= step.act(place, weather, each -> Weather.join(each, weather));
            }
        }
        return done;
    }
}
