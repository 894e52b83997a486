package peril.app.web.http;

import io.javalin.http.ConflictResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.campaign.Campaign;
import peril.app.campaign.CommandResult;
import peril.app.campaign.Rehearsal;
import peril.app.campaign.Request;
import peril.app.campaign.Snapshot;
import peril.app.campaign.UndoGuard;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.Receipt;
import peril.app.campaign.line.ParsedLine;
import peril.app.views.DayReport;
import peril.app.views.GroupChoice;
import peril.app.views.KnownRoute;
import peril.app.views.redaction.Redaction;
import peril.hazard.Creature;
import peril.play.Event;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.World;

/**
 * Stands between the campaign and every browser that hides secrets. The campaign's revision counts secret commands,
 * so these browsers get a separate one, which counts only the changes that they have seen and the commands that
 * they have sent.
 */
final class RedactedCampaign {
    /**
     * What a group was last shown.
     *
     * @param source the campaign as it was then
     * @param changes how often that has changed
     * @param byPlayers how many of the latest changes came of players' acts, which make no request stale
     */
    private record Shown(Snapshot source, Snapshot snapshot, long changes, long byPlayers) {
        Shown next(Snapshot whole, Snapshot now) {
            if (now.equals(snapshot)) {
                return new Shown(whole, now, changes, byPlayers);
            }
            boolean acted = whole.phones().latestAct() != source.phones().latestAct();
            return new Shown(whole, now, changes + 1, acted ? byPlayers + 1 : 0);
        }
    }

    private final Campaign campaign;
    private final Live live;
    private final Map<String, Shown> shown = new HashMap<>();

    /** It starts from the clock, so that a page from before a restart is stale. */
    private long sent = System.currentTimeMillis();

    RedactedCampaign(Campaign campaign, Live live) {
        this.campaign = campaign;
        this.live = live;
    }

    synchronized Snapshot snapshot(String asked) {
        return redact(campaign.snapshot(), asked);
    }

    private Snapshot redact(Snapshot whole, String asked) {
        Shown last = look(whole, asked);
        return Redaction.at(last.snapshot(), sent + last.changes());
    }

    private Shown look(Snapshot whole, String asked) {
        String group = GroupChoice.whileHiding(whole.world(), asked);
        Shown last = shown.get(group);
        if (last == null || last.source().revision() != whole.revision()) {
            Snapshot now = Redaction.of(whole, group);
            last = last == null ? new Shown(whole, now, 0, 0) : last.next(whole, now);
            shown.put(group, last);
        }
        return last;
    }

    void letPlayersKeepHitPoints(boolean allowed) {
        campaign.letPlayersKeepHitPoints(allowed);
        live.poke();
    }

    synchronized <T> T atOneMoment(Supplier<T> readings) {
        return campaign.atOneMoment(readings);
    }

    Optional<String> fileNotice() {
        return campaign.fileNotice();
    }

    Optional<DayReport> dayReport(String asked) {
        return campaign.atOneMoment(() -> {
            String group = GroupChoice.whileHiding(campaign.snapshot().world(), asked);
            return DayReport.asKnown(campaign, group, world -> Redaction.of(world, group));
        });
    }

    List<Event> told(String asked, String who, int skipped, int most) {
        return campaign.atOneMoment(() -> {
            World world = campaign.snapshot().world();
            Set<String> readers = Redaction.readers(world, GroupChoice.whileHiding(world, asked));
            if (!who.isEmpty()) {
                readers.retainAll(List.of("", world.find(who).map(Creature::id).orElse("")));
            }
            return campaign.toldAny(readers, skipped, most).stream()
                    .map(Redaction::of)
                    .toList();
        });
    }

    synchronized CommandResult execute(Request request, String asked) {
        Snapshot before = campaign.snapshot();
        Shown last = look(before, asked);
        long excused = request.gives("recover") ? 0 : last.byPlayers();
        if (request.revision().orElse(Long.MAX_VALUE) < sent + last.changes() - excused) {
            throw new ConflictResponse(Campaign.stale().getMessage());
        }
        CommandResult result;
        try {
            result = campaign.execute(request.revision().isPresent() ? request.at(before.revision()) : request);
        } catch (Refusal mayHoldSecrets) {
            throw refusal(request, campaign.snapshot(), GroupChoice.whileHiding(before.world(), asked));
        }
        sent++;
        shown.replaceAll((group, each) -> new Shown(each.source(), each.snapshot(), each.changes(), 0));
        live.poke();
        World world = result.after().world();
        Set<String> readers = Redaction.readers(world, GroupChoice.whileHiding(world, asked));
        List<LogChunk.Line> lines = result.log().stream()
                .flatMap(chunk -> chunk.lines().stream())
                .filter(line -> line.isToldTo(readers))
                .map(line -> new LogChunk.Line(Redaction.of(line.event()), List.of(), List.of()))
                .toList();
        // Remarks may repeat secret commands and rolls, so a command that reports only by remarks just says "Done."
        boolean nods = !request.lines().stream().map(ParsedLine::read).allMatch(Rehearsal::plays);
        return new CommandResult(
                redact(result.after(), asked),
                List.of(new LogChunk(0, 0, "", "", LogChunk.Mark.PLAYED, false, world.now(), lines)),
                Stream.concat(nods ? Stream.of("Done.") : Stream.empty(), result.warning().stream())
                        .toList(),
                result.warning());
    }

    /**
     * The real refusal may hold a secret. So the request is tried again on the redacted world, and that refusal is
     * used.
     */
    private static Refusal refusal(Request request, Snapshot whole, String group) {
        Receipt act = whole.phones().undo();
        if (act != null
                && request.gives("undo")
                && Redaction.readers(whole.world(), group).contains(act.id())) {
            return UndoGuard.ask(act, whole.undo());
        }
        try {
            List<ParsedLine> lines =
                    request.lines().stream().map(ParsedLine::read).toList();
            Set<String> words = lines.stream()
                    .flatMap(line -> line.words().stream())
                    .flatMap(word -> Stream.of(word.text().split(",", -1)))
                    .map(UserText::key)
                    .collect(Collectors.toSet());
            Snapshot known = Redaction.of(
                    whole,
                    group,
                    creature -> words.contains(UserText.key(creature.name()))
                            || words.contains(UserText.key(creature.sheet().group())));
            // The redacted world lacks the orders, route or roll that these lines are about, so its refusal would be
            // untrue.
            boolean misleads = known.waiting().equals(List.of(Redaction.ROLL_ELSEWHERE))
                    || lines.stream().anyMatch(line -> line.verb().equals("cancel"))
                    || (Stream.of("route", "march", "arrival").anyMatch(words::contains)
                            && known.world().journey().groups().stream()
                                    .anyMatch(each -> KnownRoute.of(each, 0).isPresent()));
            if (!misleads) {
                Rehearsal.check(request, known);
            }
        } catch (Refusal open) {
            return open;
        }
        return new Refusal("That was not done.", "Show secrets to be told why.");
    }
}
