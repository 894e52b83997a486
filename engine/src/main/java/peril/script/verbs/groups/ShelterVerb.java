package peril.script.verbs.groups;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import peril.dice.Secrecy;
import peril.dice.Span;
import peril.group.Ways;
import peril.hazard.Option;
import peril.journey.Camp;
import peril.journey.Shelter;
import peril.journey.Sheltered;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.RolledTime;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.units.Clock;
import peril.units.Hours;
import peril.units.Measure;
import peril.world.Command;

/** Shelter from the weather: a character's own, or a group's camp. */
final class ShelterVerb {
    private static final Option WARMS = Option.of(
            "warms", Option.Type.TEMPERATURE, "How much warmer it is. Without this, it keeps the weather out.");
    private static final Option DAILY =
            Option.of("daily", Option.Type.TEXT, "Only in these hours of each day, like 20:00-06:00.");
    private static final Option STOP =
            Option.flag("stop", "End every shelter, or only the daily one whose hours are given.");
    private static final Option KEEP_DAILY = Option.flag("keep-daily", "When stopping, leave the daily ones standing.");

    static final Verb SHELTER = new Verb(
            Usage.of(
                            "shelter",
                            "Take shelter from the weather, besides any that they have.",
                            "shelter party --warms 50F --daily 20:00-06:00")
                    .taking(Argument.WHO)
                    .with(WARMS, DAILY, CommandLine.FOR, STOP, KEEP_DAILY)
                    .rolling(),
            ShelterVerb::shelter);

    private ShelterVerb() {}

    private static Command shelter(CommandLine line) {
        Who who = line.who();
        Optional<Hours> hours = line.read(DAILY, typed -> Hours.parse(typed, Message.of(DAILY)));
        if (line.flag(STOP)) {
            return stop(line, who, hours);
        }
        if (line.flag(KEEP_DAILY)) {
            throw new Refusal(
                            Message.of(KEEP_DAILY, " goes with ", STOP, "."),
                            Mend.advice("Leave it out: shelters add up."))
                    .about(KEEP_DAILY.typed())
                    .about(KEEP_DAILY.typed());
        }
        Shelter shelter = new Shelter(
                hours.orElse(Hours.ALL_DAY),
                line.read(WARMS, typed -> OptionalDouble.of(Measure.degreesWarmer(typed)))
                        .orElse(OptionalDouble.empty()));
        Optional<Span> length = line.span(CommandLine.FOR);
        // A time that is rolled or counted in turns differs for each character, so the shelter cannot be the group's.
        boolean forGroup = length.filter(span -> !span.dice().isFixed() || span.namesATurn())
                .isEmpty();
        Command.Each each = who.each(step -> {
            step.body().about(Shelter.CAUSE, Secrecy.NAMED);
            Sheltered own = new Sheltered(
                    shelter, forGroup && who.namesGroupOf(step.body().sheet()));
            RolledTime.begin(step, length, until -> own.begin(step, until));
        });
        if (!forGroup) {
            return each;
        }
        long now = line.world().now();
        Camp.Pitch pitch = new Camp.Pitch(
                shelter,
                length.map(span -> now + span.seconds(span.dice().least())).orElse(Clock.NEVER));
        return who.alsoForGroups(
                each, Ways.Way.CAMP, ways -> ways.withCamp(ways.camp().at(now).plus(pitch)), "takes " + shelter);
    }

    private static Command stop(CommandLine line, Who who, Optional<Hours> hours) {
        boolean keepDaily = line.flag(KEEP_DAILY);
        if (line.has(WARMS) || line.has(CommandLine.FOR) || (keepDaily && hours.isPresent())) {
            throw new Refusal(
                    Message.of(STOP, " takes nothing else but ", DAILY, " or ", KEEP_DAILY, "."),
                    Mend.advice("Give it alone, or with one of those."));
        }
        Predicate<Shelter> meant =
                shelter -> hours.map(shelter.hours()::equals).orElse(!keepDaily || !shelter.isDaily());
        return who.alsoForGroups(
                who.each(step -> Sheltered.stop(step, meant)),
                Ways.Way.CAMP,
                ways -> ways.withCamp(ways.camp().without(meant)),
                hours.isPresent() || keepDaily ? "has no such shelter" : "has no shelter");
    }
}
