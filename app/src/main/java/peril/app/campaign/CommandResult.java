package peril.app.campaign;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import peril.app.campaign.history.LogChunk;

/**
 * What came of a request, for the GM.
 *
 * @param log what it added to the log
 * @param remarks what else there is to say: what was undone, imported or changed by playing again
 * @param warning the last of the remarks, if that is trouble with the campaign's file and not a matter of play
 */
public record CommandResult(Snapshot after, List<LogChunk> log, List<String> remarks, Optional<String> warning) {
    CommandResult withWarning(String trouble) {
        return new CommandResult(
                after, log, Stream.concat(remarks.stream(), Stream.of(trouble)).toList(), Optional.of(trouble));
    }
}
