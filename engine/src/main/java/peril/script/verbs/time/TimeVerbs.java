package peril.script.verbs.time;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.group.Group;
import peril.hazard.Option;
import peril.route.March;
import peril.route.Travel;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.syntax.Words;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.text.English;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.CalendarChange;
import peril.world.Command;
import peril.world.Journey;
import peril.world.UntilArrival;
import peril.world.World;

/** Passing time, the calendar and reminders. */
public final class TimeVerbs {
    private static final int MOST_NOTES = 1000;
    private static final Pattern DAY = Pattern.compile("day ?([^ ,]+),?(?: (?:at )?(.+))?");

    private static final Argument LENGTH = Argument.of("DURATION", Argument.Type.DURATION, "a duration")
            .taking(Argument.Extent.REST)
            .labelled("How long")
            .offering(world -> Stream.of("next", "to", "march"));
    private static final Argument TEXT = Argument.of("TEXT", Argument.Type.TEXT, "some text")
            .taking(Argument.Extent.REST)
            .labelled("Note");
    private static final Option THROUGH =
            Option.flag("through", "Do not stop when someone must act.").labelled("Without stopping");
    private static final Option ON_DAY = Option.number("day", Range.from(1), "The day.");
    private static final Option TIME =
            Option.of("time", Option.Type.TEXT, "The time of day.").labelled("Time of day");
    private static final Option IN =
            Option.of("in", Option.Type.DURATION, "When to be reminded.").labelled("Remind me in");

    public static final List<Verb> ALL = List.of(
            new Verb(
                    Usage.of(
                                    "advance",
                                    "Let time pass: a duration, to dawn, to HH:MM, to day N, to arrival, or in a campaign next or march.",
                                    "advance 8h")
                            .taking(LENGTH)
                            .with(THROUGH)
                            .rolling(),
                    TimeVerbs::advance),
            new Verb(
                    Usage.of("clock", "Set the day and hour without playing anything.", "clock --day 12 --time 20:00")
                            .with(ON_DAY, TIME),
                    TimeVerbs::clock),
            new Verb(
                    Usage.of(
                                    "note",
                                    "Write in the GM's log, or set a reminder that stops time.",
                                    "note The caravan leaves --in 3d")
                            .taking(TEXT)
                            .with(IN),
                    TimeVerbs::note));

    private TimeVerbs() {}

    private static Command advance(CommandLine line) {
        return line.read(
                LENGTH,
                typed -> UserText.key(typed).matches("(to |until )?arrival")
                        ? toArrival(line)
                        : new Command.Advance(until(typed, line), line.flag(THROUGH)));
    }

    private static Command toArrival(CommandLine line) {
        Journey journey = line.world().journey();
        // Where a script is only being checked, an order may have set them marching by now.
        boolean inDoubt = !journey.orders().isEmpty()
                && journey.groups().stream()
                        .anyMatch(group -> Travel.of(group).route().guessed());
        if (!inDoubt && journey.groups().stream().noneMatch(UntilArrival::isOnItsWay)) {
            throw new Refusal(
                    "No group is marching, so none would arrive.",
                    Mend.syntax("Lay out a route, and then give: march party"));
        }
        return Command.Advance.of(line.world().now() + UntilArrival.LONGEST, line.flag(THROUGH), true);
    }

    private static long until(String typed, CommandLine line) {
        String key = UserText.key(typed);
        long now = line.world().now();
        if (key.equals("march") || key.startsWith("march ")) {
            return endOfMarch(key.substring("march".length()).strip(), line);
        }
        return key.equals("next")
                ? next(line)
                : key.startsWith("to ") ? instant(key.substring(3), now) : now + Durations.parse(typed);
    }

    /** Reads "dawn", "20:00", "day 13" or "day 13 20:00". A day alone keeps the time of day, as in {@code clock}. */
    private static long instant(String typed, long now) {
        Matcher day = DAY.matcher(typed);
        if (!day.matches()) {
            return Clock.next(Clock.timeOfDay(typed), now);
        }
        long instant = (UserText.whole(day.group(1), "The day", 1, 999_999_999) - 1) * Durations.DAY
                + (day.group(2) == null ? now % Durations.DAY : Clock.timeOfDay(day.group(2)));
        if (instant <= now) {
            throw new Refusal(
                    "It is already " + Clock.say(now) + ".", "Name a later time, or move the calendar with clock.");
        }
        if (instant - now > Durations.LONGEST) {
            throw new Refusal(Clock.say(instant) + " is over 100 years away.", "Name an earlier day.");
        }
        return instant;
    }

    private static long next(CommandLine line) {
        if (!line.context().live()) {
            throw line.refuse("What comes next depends on the dice, so advance next is for a campaign.");
        }
        long next = line.world().nextDue();
        if (next == Clock.NEVER) {
            throw line.refuse("Nothing is due.");
        }
        return next;
    }

    /** The end of a day's march. The group need not be named if only one is marching. */
    private static long endOfMarch(String name, CommandLine line) {
        if (!line.context().live()) {
            throw line.refuse("When a day's march ends depends on the dice, so advance march is for a campaign.");
        }
        Journey journey = line.world().journey();
        List<Group> named = name.isEmpty()
                ? journey.groups()
                : List.of(journey.find(name)
                        .orElseThrow(() -> Spelling.unknown(
                                "group",
                                name,
                                journey.groups().stream().map(Group::name).toList())));
        List<Group> marching = named.stream()
                .filter(group -> March.of(group) != null
                        && !line.world().members(group.name()).isEmpty())
                .toList();
        if (marching.isEmpty()) {
            throw new Refusal(
                    named.size() > 1
                            ? "No group is marching."
                            : English.capital(named.get(0).name()) + " is not marching.",
                    Mend.syntax("Set out first, like: march party"));
        }
        if (marching.size() > 1) {
            throw new Refusal(
                    "Several groups are marching.",
                    Mend.syntax("Name one, like: advance march "
                            + Words.quote(marching.get(0).name())));
        }
        return line.world().itinerary(marching.get(0)).dayEnds();
    }

    private static Command clock(CommandLine line) {
        if (line.options().isEmpty()) {
            throw line.refuse(Message.of("clock needs ", ON_DAY, " or ", TIME, "."));
        }
        long now = line.world().now();
        long day = line.number(ON_DAY).map(Integer::longValue).orElse(Clock.day(now));
        return CalendarChange.of(
                now,
                (day - 1) * Durations.DAY + line.read(TIME, Clock::timeOfDay).orElse(now % Durations.DAY));
    }

    private static Command note(CommandLine line) {
        String text = line.read(TEXT);
        Optional<Long> delay = line.duration(IN);
        if (delay.isPresent() && line.world().notes().size() >= MOST_NOTES) {
            throw new Refusal("1,000 reminders are waiting already.", "Let some fall due first.");
        }
        return new Command.Change((world, announcer) -> {
            announcer.announce(
                    null,
                    "",
                    voice -> voice.aside("Note"
                            + delay.map(wait -> " for " + Clock.say(world.now() + wait))
                                    .orElse("") + ": " + text));
            return world.withNotes(Stream.concat(
                            world.notes().stream(),
                            delay.stream().map(wait -> new World.Note(world.now() + wait, text)))
                    .toList());
        });
    }
}
