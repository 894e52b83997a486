package peril.app.web.http;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import peril.app.campaign.ActResult;
import peril.app.campaign.AllowedActs;
import peril.app.campaign.Campaign;
import peril.app.campaign.PlayerAct;
import peril.app.campaign.PlayerRequest;
import peril.app.campaign.Request;
import peril.app.campaign.Snapshot;
import peril.app.campaign.history.PendingRoll;
import peril.app.views.PlayerView;
import peril.hazard.Creature;
import peril.text.Refusal;

/** A phone's only way to the campaign: what one character's player may know, the rolls that are asked of them, and their own acts. */
public final class PlayerAccess {
    private final Campaign campaign;
    private final Live live;
    private final String id;

    PlayerAccess(Campaign campaign, Live live, String id) {
        this.campaign = campaign;
        this.live = live;
        this.id = id;
    }

    /** Empty once the character has left, as are the views. */
    public Optional<String> name() {
        return campaign.snapshot().world().withId(id).map(Creature::name);
    }

    public Optional<PlayerView> view() {
        return campaign.atOneMoment(() -> name().map(name -> PlayerView.of(campaign, name)));
    }

    /** With the last so many lines of their log before the one with this number. */
    public Optional<PlayerView> view(long before, int lines) {
        return campaign.atOneMoment(() -> name().map(name -> PlayerView.of(campaign, name, before, lines)));
    }

    public Optional<PendingRoll> waiting(String ticket) {
        Snapshot snapshot = campaign.snapshot();
        String name = snapshot.world().withId(id).map(Creature::name).orElse("");
        return snapshot.waiting().stream()
                .filter(roll -> roll.who().equals(name) && roll.ticket().equals(ticket))
                .filter(PendingRoll::isAskedOfPlayer)
                .findFirst();
    }

    /** No refusal of the campaign's is passed on, as one may name other people or what is to come. */
    public void answer(Request answer) {
        try {
            campaign.execute(answer);
        } catch (Refusal refusal) {
            throw new Refusal("That roll was not taken; it may have been answered already.", "Ask the GM.");
        }
        live.poke();
    }

    /** Empty unless they keep their own hit points. */
    public Optional<AllowedActs> allowedActs() {
        return campaign.allowedActs(id);
    }

    /** Makes several readings with no command between them. */
    public <T> T atOneMoment(Supplier<T> readings) {
        return campaign.atOneMoment(readings);
    }

    public ActResult act(String key, PlayerAct act, List<PlayerRequest.Shown> rolls) {
        ActResult result = campaign.execute(new PlayerRequest(id, key, act, rolls));
        if (result instanceof ActResult.Done) {
            live.poke();
        }
        return result;
    }
}
