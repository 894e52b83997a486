package peril.app.web.party;

import io.javalin.http.Context;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Optional;
import peril.app.campaign.folder.Settings;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.http.AccessControl;
import peril.app.web.http.Address;
import peril.app.web.http.Channel;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.PublicAddress;
import peril.app.web.http.WebContext;
import peril.app.web.ports.Ports;
import peril.app.web.ports.SavedSharing;
import peril.text.Refusal;
import peril.text.UserText;

/** Letting the players' phones in, from the Party page. */
public record SharingRoutes(WebContext web, Ports ports, Settings settings) {
    private static final String WHAT = "Sharing";

    public void declare(AccessControl routes) {
        routes.gmSends("share", web.secret(WHAT, this::shareOnNetwork));
        routes.gmSends("share-address", web.secret(WHAT, this::chooseAddress));
        routes.gmReads("elsewhere", web.secret(WHAT, this::elsewhereDialog));
        routes.gmSends("share-elsewhere", web.secret(WHAT, this::shareElsewhere));
        routes.gmSends("stop-elsewhere", web.secret(WHAT, this::stopElsewhere));
    }

    private void shareOnNetwork(Context request) {
        boolean shared = FormData.form(request).read("shared", typed -> UserText.yesOrNo(typed, "shared"));
        if (!shared && Channel.of(request) != Channel.THIS_MACHINE) {
            throw new Refusal("This device would lose the table too.", "Stop sharing on the computer that runs Peril.");
        }
        ports.shareOnNetwork(shared);
        Address address = ports.sharing().address();
        if (!address.answersTo(String.valueOf(request.host()))) {
            request.header(
                    CommandRoutes.NEXT,
                    URI.create(address.forGm() + request.path())
                            .resolve("party")
                            .toString());
        }
        changed(request, shared ? whoMayJoin() : "Other devices on this network are shut out.");
    }

    private String whoMayJoin() {
        return ports.sharing()
                .elsewhere()
                .map(tunnel -> "Your own link now works on this network. The players' links still use "
                        + tunnel.origin() + ".")
                .orElse("Phones on this network can now join. Have each player scan their code.");
    }

    private void chooseAddress(Context request) {
        ports.choose(FormData.form(request).get("address"));
        changed(request, "The codes have changed. Have each player scan theirs again.");
    }

    private void elsewhereDialog(Context request) {
        Html.send(
                request,
                JteelsewhereGenerated::render,
                ports.sharing().elsewhere().or(() -> new SavedSharing(settings).lastElsewhere()),
                ports.sharing().elsewhere().isPresent());
    }

    private void shareElsewhere(Context request) {
        FormData form = FormData.form(request);
        int port = form.read("port", typed -> UserText.whole(typed, "The port", 0, Address.LAST_PORT));
        PublicAddress address = form.read("url", typed -> PublicAddress.of(typed, port));
        if (port == ports.sharing().address().port()) {
            throw new Refusal(
                            "Port " + port + " is the GM's, and players elsewhere need one of their own.",
                            "Choose another.")
                    .about("port");
        }
        try {
            ports.shareElsewhere(Optional.of(address));
        } catch (UncheckedIOException taken) {
            throw new Refusal(String.valueOf(taken.getMessage())).about("port");
        }
        web.links.renew();
        changed(request, "The players' links now use " + address.origin() + ". Send each player theirs.");
    }

    private void stopElsewhere(Context request) {
        ports.shareElsewhere(Optional.empty());
        changed(request, "Players elsewhere are shut out.");
    }

    private void changed(Context request, String reply) {
        new SavedSharing(settings).save(ports.sharing());
        web.live.poke();
        request.result(reply);
    }
}
