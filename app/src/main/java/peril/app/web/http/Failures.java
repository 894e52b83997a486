package peril.app.web.http;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import peril.app.views.format.Json;
import peril.dice.TooLarge;
import peril.text.Refusal;

/** How every route tells of a failure: to a form in its own words and at its field, to a program as JSON. */
public final class Failures {

    private static final String RETRY_SECONDS = "2";
    private static final String PLAYER_RETRY_SECONDS = "10";

    private Failures() {}

    public static void answer(Context request, Exception e, WebContext web) {
        String message = Objects.requireNonNullElse(e.getMessage(), "");
        if (e instanceof HttpResponseException response && !AccessControl.isGm(request)) {
            if (response instanceof ForbiddenResponse && AccessControl.isPlayersPath(request.path())) {
                // The link may work again, once its campaign is back on the table.
                request.header("Refresh", PLAYER_RETRY_SECONDS);
            }
            send(request.status(response.getStatus()), message);
            return;
        }
        try {
            if (!AccessControl.needsNoFile(request)) {
                web.campaign.snapshot();
            }
        } catch (Refusal | UncheckedIOException unfit) {
            unavailable(request, unfit);
            return;
        }
        if (e instanceof HttpResponseException response) {
            request.status(response.getStatus());
        } else if (e instanceof Refusal refusal) {
            refuse(request.status(HttpStatus.BAD_REQUEST), refusal);
            return;
        } else if (e instanceof TooLarge) {
            request.status(HttpStatus.UNPROCESSABLE_CONTENT);
        } else if (e instanceof CancellationException) {
            request.status(HttpStatus.CONFLICT);
            message = "Cancelled.";
        } else {
            web.faults.accept(e);
            request.status(HttpStatus.INTERNAL_SERVER_ERROR);
            // A fault's own words might hold a secret.
            boolean telling = e instanceof UncheckedIOException && AccessControl.isGm(request);
            send(
                    request,
                    telling
                            ? message
                            : "Peril failed, and changed nothing. The GM's terminal, or else peril.log in the campaigns' folder, says why.");
            return;
        }
        send(request, message);
    }

    /** The file is missing or half written, and may yet come back, so a page loads itself again. */
    private static void unavailable(Context request, RuntimeException unfit) {
        request.status(HttpStatus.SERVICE_UNAVAILABLE)
                .header("Retry-After", RETRY_SECONDS)
                .header("Refresh", RETRY_SECONDS);
        send(
                request,
                AccessControl.isGm(request)
                        ? String.valueOf(unfit.getMessage())
                        : "The table cannot be read just now, and nothing was changed. The GM's screen says why.");
    }

    private static boolean isProgram(Context request) {
        return request.path().startsWith(AccessControl.API);
    }

    private static void refuse(Context request, Refusal refusal) {
        if (isProgram(request)) {
            request.contentType("application/json; charset=utf-8").result(Json.write(RefusalReply.forProgram(refusal)));
        } else {
            send(request, RefusalReply.forPage(request, refusal));
        }
    }

    private static void send(Context request, String text) {
        if (isProgram(request)) {
            refuse(request, new Refusal(text));
        } else if (Html.isWanted(request)) {
            Html.send(request, JtenoticeGenerated::render, text, wayOut(request));
        } else {
            request.result(text);
        }
    }

    /** From the Campaigns page, a GM can leave a campaign whose file is unfit. */
    private static String wayOut(Context request) {
        return AccessControl.isGm(request) && request.status() == HttpStatus.SERVICE_UNAVAILABLE ? "campaigns" : "";
    }
}
