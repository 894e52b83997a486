package peril.app.views;

import java.util.function.Consumer;
import peril.app.campaign.Campaign;
import peril.app.campaign.Order;

/** Any line that a campaign takes, with what comes of it as text. The terminal and the web's command bar share it. */
public final class Desk {
    private Desk() {}

    public static void run(Campaign campaign, Order order, Consumer<String> out) {
        campaign.execute(order).remarks().forEach(out);
    }
}
