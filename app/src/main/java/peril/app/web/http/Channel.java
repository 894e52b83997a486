package peril.app.web.http;

import io.javalin.http.Context;
import java.util.Objects;

/** How a request arrived. This is decided by the port that took it, and never by a header. */
public enum Channel {
    /** From a program on this machine, to the GM's port. */
    THIS_MACHINE,
    /** From another device, to the GM's port, in plain HTTP. */
    NETWORK,
    /** To the players' own port, which only a tunnel or a proxy reaches. */
    HTTPS;

    public static Channel of(Context request) {
        return Objects.requireNonNull(request.attribute(Channel.class.getName()));
    }

    public void carry(Context request) {
        request.attribute(Channel.class.getName(), this);
    }
}
