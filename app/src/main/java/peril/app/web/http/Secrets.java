package peril.app.web.http;

import io.javalin.http.Context;
import io.javalin.websocket.WsContext;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.Snapshot;
import peril.app.campaign.history.PendingRoll;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.hazard.Course;
import peril.hazard.Entry;
import peril.play.Event;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.World;

/**
 * What is kept from a GM's browser while it hides secrets. Every page, dialog, update and refusal passes through here,
 * so a template has only to give what is secret the class {@code secret}, and its stand-in the class {@code cover}.
 */
public record Secrets(boolean hidden) {
    private static final String COOKIE = "secrets";

    public static Secrets of(Context request) {
        return ofCookie(request.cookie(COOKIE));
    }

    public static Secrets of(WsContext socket) {
        return ofCookie(socket.cookie(COOKIE));
    }

    private static Secrets ofCookie(@Nullable String value) {
        return new Secrets("hidden".equals(value));
    }

    /** A page, or part of one, without the elements that are marked secret. */
    public String filter(String html) {
        if (!hidden) {
            return html;
        }
        boolean whole = html.stripLeading().startsWith("<!doctype");
        Document document = whole ? Jsoup.parse(html) : Jsoup.parseBodyFragment(html);
        document.outputSettings().prettyPrint(false);
        document.getElementsByClass("secret").remove();
        return whole ? document.outerHtml() : document.body().html();
    }

    /** The world without the hazards that players cannot name, for whatever is suggested or chosen in advance. */
    public World filter(World world) {
        if (!hidden) {
            return world;
        }
        return world.withCreatures(world.creatures().stream()
                .map(creature -> creature.with(creature.agenda().without(Secrets::isUnnamed)))
                .toList());
    }

    /** A line of the log in the words that may be shown; empty if none may. */
    public String words(Event event) {
        return hidden ? event.seen() : event.text();
    }

    /** Whether a sentence may be shown. It may not name a hazard that is always secret, or one that is so now. */
    public boolean allows(String sentence, Snapshot snapshot) {
        if (!hidden) {
            return true;
        }
        String words = spaced(sentence);
        return snapshot.world().rulebook().hazards().values().stream()
                .filter(hazard -> words.contains(spaced(hazard.id()))
                        || words.contains(spaced(hazard.card().name())))
                .noneMatch(hazard -> isSecretNow(hazard.id(), snapshot)
                        || hazard.with(hazard.card().firstExample()).isSecret());
    }

    private static boolean isSecretNow(String hazard, Snapshot snapshot) {
        Stream<String> running = snapshot.world().creatures().stream()
                .flatMap(creature -> creature.agenda().entries().stream())
                .filter(Secrets::isUnnamed)
                .map(entry -> entry.course().cause());
        Stream<String> waiting = snapshot.waiting().stream()
                .map(PendingRoll::question)
                .filter(question -> question.secrecy() != Secrecy.NAMED)
                .map(Question::cause);
        return Stream.concat(running, waiting).anyMatch(hazard::equals);
    }

    private static boolean isUnnamed(Entry entry) {
        return entry.course() instanceof Course.Daily daily
                ? daily.exposure().isSecret()
                : entry.course() instanceof Course.Running running && running.secrecy() != Secrecy.NAMED;
    }

    private static String spaced(String text) {
        return UserText.key(text).replace('-', ' ');
    }

    /** Refuses what cannot be given without its secrets. */
    public void checkShown(String what) {
        if (hidden) {
            throw new Refusal(what + " may hold secrets, and they are hidden.", "Show secrets first.");
        }
    }
}
