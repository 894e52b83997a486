package peril.app.web.campaigns;

import peril.app.web.http.Html;

/** The page that tells a GM with no console why the table did not start. */
public final class FailedStart {
    private FailedStart() {}

    public static String html(String why) {
        return Html.render(JtefailedStartGenerated::render, why);
    }
}
