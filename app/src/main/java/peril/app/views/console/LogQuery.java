package peril.app.views.console;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.app.campaign.Campaign;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.LogFilter;
import peril.app.campaign.history.PlayerLogLine;
import peril.app.campaign.line.OwnArguments;
import peril.app.campaign.line.OwnOptions;
import peril.script.syntax.Arguments;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.World;

/** The {@code log} command: which lines, and for whom. */
final class LogQuery {
    private static final int PAGE = 2000;
    private static final Pattern DAY = Pattern.compile("day ?(\\d+),?(?: (?:at )?(.+))?");

    private LogQuery() {}

    static void answer(Campaign campaign, Arguments arguments, Output out) {
        World world = campaign.snapshot().world();
        Optional<String> who = arguments.read(OwnOptions.WHO).or(() -> arguments.optional(OwnArguments.SOMEONE));
        arguments.done();
        LogFilter filter = new LogFilter(
                who.map(name -> known(name, campaign, world)).orElse(""),
                arguments
                        .read(OwnOptions.SINCE, typed -> instant(typed, world.now(), false))
                        .orElse(0L),
                arguments
                        .read(OwnOptions.UNTIL, typed -> instant(typed, world.now(), true))
                        .orElse(Clock.NEVER),
                arguments.number(OwnOptions.COMMAND).orElse(0));
        if (filter.from() > filter.to()) {
            throw new Refusal(
                    Message.of(OwnOptions.SINCE, " is later than ", OwnOptions.UNTIL, ", so no time lies between."),
                    Mend.advice("Swap them."));
        }
        int last = arguments.number(OwnOptions.LAST).orElse(0);
        LogText text = new LogText(
                out,
                arguments.flag(OwnOptions.MARKDOWN),
                arguments.flag(OwnOptions.DIGEST),
                who.isPresent() ? Map.of() : JourneyText.crowds(world));
        Optional<String> player = arguments.read(OwnOptions.AS);
        if (player.isEmpty()) {
            forGm(campaign, filter, last, text);
        } else if (who.isPresent() || filter.command() > 0 || arguments.flag(OwnOptions.DIGEST)) {
            throw new Refusal(
                    "A player's log has only their own lines, and no commands.",
                    Mend.syntax("With --as, leave out --who, --command and --digest."));
        } else {
            forPlayer(campaign, known(player.get(), campaign, world), filter, last, text);
        }
        text.flush();
    }

    /** Those who have left the party keep their log. */
    private static String known(String name, Campaign campaign, World world) {
        return world.find(name).isEmpty() && !name.isBlank() && campaign.mentions(name)
                ? name
                : world.creature(name).name();
    }

    /** "day 2" is that day's start, or its {@code end}; "20:00" is the last time that it was; "3h" is so long ago. */
    private static long instant(String typed, long now, boolean end) {
        String text = UserText.key(typed);
        Matcher day = DAY.matcher(text);
        if (day.matches()) {
            long midnight = (UserText.whole(day.group(1), "The day", 1, 999_999_999) - 1) * Durations.DAY;
            return midnight + (day.group(2) != null ? Clock.timeOfDay(day.group(2)) : end ? Durations.DAY - 1 : 0);
        }
        if (text.contains(":") || text.equals("dawn")) {
            return Clock.next(Clock.timeOfDay(text), now) - Durations.DAY;
        }
        try {
            return Math.max(0, now - Durations.parse(text.replaceFirst(" ago$", "")));
        } catch (Refusal notADuration) {
            throw new Refusal(
                    Refusal.quote(typed) + " is not a time.",
                    "Write it like day 2, day 2 20:00, 20:00, or 3h for so long ago.");
        }
    }

    private static void forGm(Campaign campaign, LogFilter filter, int last, LogText text) {
        if (filter.command() > 0
                && campaign.logAfter(new LogFilter("", 0, Clock.NEVER, filter.command()), 0, 1)
                        .isEmpty()) {
            throw new Refusal("There is no command " + filter.command() + ".", "See log for their numbers.");
        }
        text.title("Campaign log");
        if (last > 0) {
            List<LogChunk> chunks = campaign.log(filter, Long.MAX_VALUE, last);
            int spare = chunks.stream()
                            .mapToInt(chunk -> Math.max(1, chunk.lines().size()))
                            .sum()
                    - last;
            for (LogChunk chunk : chunks) {
                text.add(chunk, chunk.lines().stream().skip(Math.max(0, spare)).toList());
                spare = 0;
            }
            return;
        }
        for (List<LogChunk> page = campaign.logAfter(filter, 0, PAGE);
                !page.isEmpty();
                page = campaign.logAfter(filter, page.get(page.size() - 1).id(), PAGE)) {
            page.forEach(chunk -> text.add(chunk, chunk.lines()));
        }
    }

    private static void forPlayer(Campaign campaign, String name, LogFilter filter, int last, LogText text) {
        int most = last > 0 ? last : Integer.MAX_VALUE;
        List<PlayerLogLine> told = campaign
                .told(name, Long.MAX_VALUE, filter.spans(0) && filter.spans(Clock.NEVER) ? most : Integer.MAX_VALUE)
                .stream()
                .filter(line -> filter.spans(line.at()))
                .toList();
        text.title(name + "'s log");
        told.stream().skip(Math.max(0, told.size() - most)).forEach(text::add);
    }
}
