package peril.app.web.http;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import peril.app.campaign.store.Moves;
import peril.app.campaign.store.NewFile;

/**
 * The tokens in the GM's and the players' links. They are kept beside the campaign and not in it, so that passing a
 * campaign on gives no way in. The file is read each time, so every server of a campaign sees a link revoked.
 */
public final class Links {
    private static final int TOKEN_BYTES = 16;

    private static final String HTTPS = "\thttps";

    /** A token and the parts of its {@link Owner}, with tabs between, and a mark if it is for HTTPS. */
    private static final Pattern LINE =
            Pattern.compile("([0-9a-f]{32})\\t([^\\t]*)\\t([^\\t]*)\\t([^\\t]*)(" + HTTPS + ")?");

    /** Release 2.0.0 wrote a tab and the character's id, and 1.0.0 a space and the name. The GM's had neither. */
    private static final Pattern OLD_LINE = Pattern.compile("([0-9a-f]{32})([\\t ]?)([^\\t]*)");

    /**
     * Whom a link is for.
     *
     * @param campaign the campaign's tag
     * @param id the character's id; empty for the GM
     * @param tag the character's tag
     */
    record Owner(String campaign, String id, String tag) {}

    /** @param https whether it was made for HTTPS, and has never crossed a network without */
    record Link(Owner owner, String token, boolean https) {}

    /** What an earlier release kept of an owner: an id or a name, which is empty for the GM. */
    record OldOwner(String who, boolean byName) {}

    private final SecureRandom random = new SecureRandom();
    private Path file;

    public Links(Path campaign) {
        this.file = fileOf(campaign);
    }

    private static Path fileOf(Path campaign) {
        return campaign.toAbsolutePath().resolveSibling(campaign.getFileName() + ".links");
    }

    /**
     * Moves the links to follow a renamed campaign. If that fails, the campaign gets new links. They can be found
     * throughout the move, or a phone that asked just then would be told that its link is gone.
     */
    public synchronized void moveTo(Path campaign) {
        try {
            Moves.move(file, fileOf(campaign), StandardCopyOption.ATOMIC_MOVE);
            file = fileOf(campaign);
        } catch (IOException leftBehind) {
            new Links(campaign).revokeAll();
        }
    }

    /** A token for each, made if there is none. */
    synchronized List<String> tokens(List<Owner> owners, boolean https) {
        Map<Owner, Link> tokens = read();
        int known = tokens.size();
        List<String> wanted = owners.stream()
                .map(owner -> tokens.computeIfAbsent(owner, unused -> new Link(owner, fresh(), https))
                        .token())
                .toList();
        if (tokens.size() > known) {
            write(tokens);
        }
        return wanted;
    }

    synchronized void revoke(Predicate<Link> which) {
        Map<Owner, Link> tokens = read();
        if (tokens.values().removeIf(which)) {
            write(tokens);
        }
    }

    /** Notes that it may have been overheard. */
    synchronized void markPlain(Link link) {
        Map<Owner, Link> tokens = read();
        if (tokens.replace(link.owner(), link, new Link(link.owner(), link.token(), false))) {
            write(tokens);
        }
    }

    /** Ends every link, the GM's too. */
    public synchronized void revokeAll() {
        write(Map.of());
    }

    /** Synchronized, as Windows cannot replace the file while another thread reads it. */
    synchronized Optional<Link> find(String token) {
        byte[] offered = token.getBytes(StandardCharsets.UTF_8);
        return read().values().stream()
                .filter(link -> MessageDigest.isEqual(link.token().getBytes(StandardCharsets.UTF_8), offered))
                .findFirst();
    }

    private String fresh() {
        byte[] bytes = new byte[TOKEN_BYTES];
        random.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    /** Gives each link of an earlier release to the owner that is found for it, and ends the others. */
    synchronized void upgrade(Function<OldOwner, Optional<Owner>> finder) {
        List<Matcher> old = lines(OLD_LINE);
        if (old.isEmpty()) {
            return;
        }
        Map<Owner, Link> tokens = read();
        for (Matcher line : old) {
            finder.apply(new OldOwner(line.group(3), line.group(2).equals(" ")))
                    .ifPresent(owner -> tokens.put(owner, new Link(owner, line.group(1), false)));
        }
        write(tokens);
    }

    private Map<Owner, Link> read() {
        Map<Owner, Link> tokens = new LinkedHashMap<>();
        for (Matcher line : lines(LINE)) {
            Owner owner = new Owner(line.group(2), line.group(3), line.group(4));
            tokens.put(owner, new Link(owner, line.group(1), line.group(5) != null));
        }
        return tokens;
    }

    private List<Matcher> lines(Pattern shape) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                    .lines()
                    .map(shape::matcher)
                    .filter(Matcher::matches)
                    .toList();
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(file + " cannot be read. Delete it, and new links will be made.", e);
        }
    }

    private void write(Map<Owner, Link> tokens) {
        try {
            NewFile.replace(
                    file,
                    tokens.values().stream()
                            .map(link -> String.join(
                                            "\t",
                                            link.token(),
                                            link.owner().campaign(),
                                            link.owner().id(),
                                            link.owner().tag())
                                    + (link.https() ? HTTPS : "") + "\n")
                            .collect(Collectors.joining()));
        } catch (IOException e) {
            throw new UncheckedIOException(file + " cannot be written. Check the folder's permissions and room.", e);
        }
    }
}
