package peril.app.web.ports;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import java.util.Objects;
import java.util.Optional;

/** Keeps other sites' pages out of the table, and the table's pages from loading anything of theirs. */
final class SameSite {
    private SameSite() {}

    static String host(Context request) {
        return Objects.requireNonNullElse(request.header("Host"), "");
    }

    /** {@code origin} is where the page that asks must have come from; empty if the host is not the table's. */
    static void check(Context request, Optional<String> origin) {
        request.header(
                        "Content-Security-Policy",
                        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'"
                                + origin.map(own -> " " + own.replaceFirst("http", "ws"))
                                        .orElse("")
                                + "; form-action 'self'; base-uri 'none'; frame-ancestors 'none'")
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Cache-Control", "no-store");
        if (origin.isEmpty()) {
            throw new ForbiddenResponse(
                    "Peril does not answer to that name. Use a link that Peril gave. A tunnel or a proxy must pass the Host header on as it came.");
        }
        String given = request.header("Origin");
        if (given != null && !given.equalsIgnoreCase(origin.get())) {
            throw new ForbiddenResponse("Peril takes no request from another site's page.");
        }
    }
}
