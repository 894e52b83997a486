package peril.app.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.PendingRoll;
import peril.app.campaign.history.Receipt;
import peril.app.campaign.history.State;
import peril.app.campaign.store.CampaignFile;
import peril.app.campaign.store.Journal;
import peril.dice.Dice;
import peril.hazard.Creature;
import peril.play.Event;
import peril.script.syntax.Words;
import peril.text.Refusal;

/** Carries out a player's act, with all of their rolls for it, as one undo step. */
record PlayerRequestHandler(Journal journal, PlayerRequest request) {
    /** Thrown to roll the transaction back. */
    private static final class NotTaken extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient ActResult result;

        NotTaken(ActResult result) {
            super(null, null, false, false);
            this.result = result;
        }
    }

    /** The campaign's own refusals are not passed on, since they may name other people, a standing order or a file. */
    static ActResult carryOut(CampaignFile file, PlayerRequest request) {
        try {
            return file.writing(journal -> new PlayerRequestHandler(journal, request).carryOut());
        } catch (NotTaken notTaken) {
            return notTaken.result;
        } catch (Refusal mayHoldSecrets) {
            return new ActResult.Refused(new Refusal("That was not done.", "Ask the GM."));
        }
    }

    private ActResult carryOut() {
        State state = present();
        String name = state.world().withId(request.id()).map(Creature::name).orElse("");
        Receipt receipt = new Receipt(name, request.id(), request.key());
        if (journal.playerActs().wasTaken(receipt)) {
            return new ActResult.Repeated();
        }
        String line;
        try {
            line = request.act().line(allowed(state));
        } catch (Refusal open) {
            return new ActResult.Refused(open);
        }
        if (state.waiting() != null) {
            return ownRoll(state, name).isEmpty()
                    ? new ActResult.Held()
                    : new ActResult.Refused(new Refusal("A roll of yours is waiting.", "Give that first."));
        }
        long first = journal.nextStepId();
        List<LogChunk> log = play(line, name);
        new OwnSteps(journal).added(first);
        journal.playerActs().record(Receipt.player(name) + ": " + line, receipt);
        return new ActResult.Done(log.stream()
                .flatMap(chunk -> chunk.lines().stream())
                .map(LogChunk.Line::event)
                .filter(event ->
                        event.whoId().equals(request.id()) && !event.seen().isEmpty())
                .map(Event::seen)
                .toList());
    }

    private AllowedActs allowed(State state) {
        return AllowedActs.of(journal, state.world(), request.id())
                .orElseThrow(() -> new Refusal("The GM keeps your hit points for now.", "Tell them instead."));
    }

    private List<LogChunk> play(String line, String name) {
        RequestHandler handler = new RequestHandler(journal, Request.of(line).with(Map.of()), name);
        List<LogChunk> log = new ArrayList<>(handler.play(line));
        for (int used = 0; ; used++) {
            State state = present();
            // A roll for something that follows from the act, such as a standing order, is asked at the table as usual.
            PendingRoll roll = ownRoll(state, name)
                    .filter(own ->
                            state.waiting() != null && !state.waiting().line().isEmpty())
                    .orElse(null);
            if (roll == null) {
                return log;
            }
            Dice dice = roll.question().dice();
            if (used == request.rolls().size()
                    || !request.rolls().get(used).dice().equals(dice.toString())) {
                throw new NotTaken(new ActResult.NeedsRoll(roll, used, state.rolled()));
            }
            log.addAll(handler.play("answer " + Words.quote(name) + " "
                    + shown(dice, request.rolls().get(used))));
        }
    }

    private static int shown(Dice dice, PlayerRequest.Shown roll) {
        try {
            return dice.shown(roll.typed(), "A roll of " + dice);
        } catch (Refusal open) {
            throw new NotTaken(new ActResult.Refused(open));
        }
    }

    private static Optional<PendingRoll> ownRoll(State state, String name) {
        return state.asks().stream()
                .filter(roll -> roll.who().equals(name) && roll.isAskedOfPlayer())
                .findFirst();
    }

    private State present() {
        return journal.state(journal.head().id());
    }
}
