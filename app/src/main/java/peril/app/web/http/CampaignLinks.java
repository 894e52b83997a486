package peril.app.web.http;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import peril.app.campaign.Campaign;
import peril.app.campaign.store.Identities;
import peril.hazard.Creature;
import peril.text.UserText;
import peril.world.World;

/** The links of the campaign that is served. No link opens another campaign, or another character, of the same name. */
public final class CampaignLinks {
    private static final String NOBODY = "";

    private final Links links;
    private final Campaign campaign;
    private final Supplier<Sharing> sharing;

    /** Kept while the server runs, so that the GM can still be told if something happens to the file. */
    private final Links.Owner gm;

    CampaignLinks(Links links, Campaign campaign, Supplier<Sharing> sharing) {
        this.sharing = sharing;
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
        return links.tokens(List.of(gm), false).get(0);
    }

    public boolean isGm(String token) {
        return links.find(token).filter(link -> link.owner().equals(gm)).isPresent();
    }

    /** A token for each character's id, made if there is none. */
    List<String> players(List<String> ids) {
        renew();
        return links.tokens(
                campaign.identities(
                        tags -> ids.stream().map(id -> owner(id, tags)).toList()),
                isPublic());
    }

    private boolean isPublic() {
        return sharing.get().elsewhere().isPresent();
    }

    /** While the table is on the internet, revokes each player's link that may have been overheard on plain HTTP. */
    public void renew() {
        if (isPublic()) {
            links.revoke(link -> !link.https() && !link.owner().id().equals(NOBODY));
        }
    }

    /** Whether this is a player's link for HTTPS. It never waits for the campaign. */
    public boolean isForHttps(String token) {
        return links.find(token).filter(Links.Link::https).isPresent();
    }

    /** As {@link #player(String)}, for a token that has just come by this channel. */
    Optional<String> player(String token, Channel channel) {
        if (channel == Channel.HTTPS) {
            return isForHttps(token) ? player(token) : Optional.empty();
        }
        // While links use plain HTTP on a network, any of them may have been overheard, even one that is used from this
        // machine.
        if (channel == Channel.NETWORK || (sharing.get().address().shared() && !isPublic())) {
            links.find(token).filter(Links.Link::https).ifPresent(links::markPlain);
            renew();
        }
        return player(token);
    }

    /** The id of the character whose player holds this token. They may have left, but nobody else has that id. */
    public Optional<String> player(String token) {
        return links.find(token)
                .map(Links.Link::owner)
                .filter(owner -> !owner.id().equals(NOBODY) && campaign.identities(tags -> fits(owner, tags)))
                .map(Links.Owner::id);
    }

    private boolean fits(Links.Owner owner, Identities tags) {
        return campaign.snapshot().world().withId(owner.id()).isPresent()
                ? owner.equals(owner(owner.id(), tags))
                : owner.campaign().equals(tags.campaign());
    }

    public void revoke(String id) {
        Links.Owner owner = campaign.identities(tags -> owner(id, tags));
        links.revoke(link -> link.owner().equals(owner));
    }

    private static Links.Owner owner(String id, Identities tags) {
        return new Links.Owner(tags.campaign(), id, tags.character(id));
    }
}
