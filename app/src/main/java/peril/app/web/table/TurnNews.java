package peril.app.web.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.Campaign;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.LogFilter;
import peril.app.views.SheetView;
import peril.group.Turns;
import peril.play.Event;
import peril.units.Clock;
import peril.world.World;

/**
 * What happened as the last turn ended, and as this one started.
 *
 * @param acting the one whose turn it is, who may have no row on the screen; null while a roll holds up the end of a turn or a round
 */
record TurnNews(List<Event> ended, @Nullable SheetView acting, List<Event> started) {
    /** How far back the start of a turn is looked for, in lines. */
    private static final int READ = 120;

    /** Empty outside a fight. */
    static Optional<TurnNews> of(Campaign campaign, World world) {
        Turns turns = world.journey().turns();
        if (turns == null) {
            return Optional.empty();
        }
        List<LogChunk> log = campaign.log(LogFilter.ALL, Long.MAX_VALUE, READ);
        if (turns.isRoundOver() || turns.stage() == Turns.Stage.ENDING) {
            return log.stream()
                    .reduce((earlier, later) -> later)
                    .map(last -> new TurnNews(events(last, campaign), null, List.of()));
        }
        return log.stream()
                .filter(chunk -> chunk.lines().stream().anyMatch(line -> opens(line.event(), turns)))
                .reduce((earlier, later) -> later)
                .flatMap(chunk -> world.withId(turns.whose())
                        .map(acting -> split(events(chunk, campaign), turns, SheetView.of(acting, world))));
    }

    /** "47 of 50 hit points, stunned 1". */
    static String standing(SheetView sheet) {
        return sheet.hp() + " of " + sheet.maxHp() + " hit points"
                + sheet.conditions().stream()
                        .map(condition -> ", " + condition.name())
                        .collect(Collectors.joining());
    }

    /**
     * Whether this line may have opened the turn. The last such line did; an earlier one may tell of their joining
     * the fight.
     */
    private static boolean opens(Event event, Turns turns) {
        return event.cause().equals(Turns.CAUSE) && event.whoId().equals(turns.whose()) && event.at() == turns.start();
    }

    private static TurnNews split(List<Event> events, Turns turns, SheetView acting) {
        int opening = events.size() - 1;
        while (opening > 0 && !opens(events.get(opening), turns)) {
            opening--;
        }
        return new TurnNews(
                events.subList(0, opening).stream()
                        .filter(event -> !event.cause().equals(Turns.CAUSE)
                                || !event.who().isEmpty())
                        .toList(),
                acting,
                events.subList(opening + 1, events.size()));
    }

    /** Those of this chunk's whole command, with its answers. */
    private static List<Event> events(LogChunk chunk, Campaign campaign) {
        return campaign.log(new LogFilter("", 0, Clock.NEVER, chunk.command()), Long.MAX_VALUE, READ).stream()
                .flatMap(each -> each.lines().stream())
                .map(LogChunk.Line::event)
                .toList();
    }
}
