package peril.app.web.http;

import java.util.List;
import java.util.Optional;
import peril.app.campaign.Campaign;
import peril.app.campaign.store.Identities;
import peril.hazard.Creature;
import peril.text.UserText;
import peril.world.World;

/** The links of the campaign that is served. None opens another campaign of its name, or a character's namesake. */
public final class CampaignLinks {
    private static final String NOBODY = "";

    private final Links links;
    private final Campaign campaign;

    /** It stays while the server runs, so that the GM can be told what has become of the file. */
    private final Links.Owner gm;

    CampaignLinks(Links links, Campaign campaign) {
        this.links = links;
        this.campaign = campaign;
        this.gm = new Links.Owner(campaign.identities(Identities::campaign), NOBODY, "");
        boolean asOld = campaign.identities(Identities::predatesTags);
        World world = campaign.snapshot().world();
        links.upgrade(old ->
                asOld ? id(old, world).map(id -> new Links.Owner(gm.campaign(), id, "")) : Optional.empty());
    }

    private static Optional<String> id(Links.OldOwner old, World world) {
        String who = old.who();
        return who.isEmpty() || !old.byName()
                ? Optional.of(who)
                : world.withId(UserText.key(who))
                        .or(() -> world.find(who)
                                .filter(creature -> creature.name().equals(who)))
                        .map(Creature::id);
    }

    public String gm() {
        return links.tokens(List.of(gm)).get(0);
    }

    public boolean isGm(String token) {
        return links.owner(token).filter(gm::equals).isPresent();
    }

    /** A token for each character's id, made if there is none. */
    List<String> players(List<String> ids) {
        return links.tokens(campaign.identities(
                tags -> ids.stream().map(id -> owner(id, tags)).toList()));
    }

    /** The id of the character whose player holds this token. They may have left, but nobody else has that id. */
    public Optional<String> player(String token) {
        return links.owner(token)
                .filter(owner -> !owner.id().equals(NOBODY) && campaign.identities(tags -> fits(owner, tags)))
                .map(Links.Owner::id);
    }

    private boolean fits(Links.Owner owner, Identities tags) {
        return campaign.snapshot().world().withId(owner.id()).isPresent()
                ? owner.equals(owner(owner.id(), tags))
                : owner.campaign().equals(tags.campaign());
    }

    public void revoke(String id) {
        links.revoke(campaign.identities(tags -> owner(id, tags)));
    }

    private static Links.Owner owner(String id, Identities tags) {
        return new Links.Owner(tags.campaign(), id, tags.character(id));
    }
}
