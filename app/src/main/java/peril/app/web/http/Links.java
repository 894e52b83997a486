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
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The tokens in the GM's and the players' links. They are kept beside the campaign and not in it, so that passing a
 * campaign on gives no way in. The file is read each time, so every server of a campaign sees a link revoked.
 */
public final class Links {
    private static final int TOKEN_BYTES = 16;

    /** A token and the parts of its {@link Owner}, with tabs between. */
    private static final Pattern LINE = Pattern.compile("([0-9a-f]{32})\\t([^\\t]*)\\t([^\\t]*)\\t([^\\t]*)");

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

    /** What an earlier release kept of an owner: an id or a name, which is empty for the GM. */
    record OldOwner(String who, boolean byName) {}

    private final SecureRandom random = new SecureRandom();
    private final Path file;

    public Links(Path campaign) {
        this.file = campaign.toAbsolutePath().resolveSibling(campaign.getFileName() + ".links");
    }

    /** A token for each, made if there is none. */
    synchronized List<String> tokens(List<Owner> owners) {
        Map<Owner, String> tokens = read();
        int known = tokens.size();
        List<String> wanted = owners.stream()
                .map(owner -> tokens.computeIfAbsent(owner, unused -> fresh()))
                .toList();
        if (tokens.size() > known) {
            write(tokens);
        }
        return wanted;
    }

    synchronized void revoke(Owner owner) {
        Map<Owner, String> tokens = read();
        tokens.remove(owner);
        write(tokens);
    }

    /** Ends every link, the GM's too. */
    public synchronized void revokeAll() {
        write(Map.of());
    }

    Optional<Owner> owner(String token) {
        byte[] offered = token.getBytes(StandardCharsets.UTF_8);
        return read().entrySet().stream()
                .filter(link -> MessageDigest.isEqual(link.getValue().getBytes(StandardCharsets.UTF_8), offered))
                .map(Map.Entry::getKey)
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
        Map<Owner, String> tokens = read();
        for (Matcher line : old) {
            finder.apply(new OldOwner(line.group(3), line.group(2).equals(" ")))
                    .ifPresent(owner -> tokens.put(owner, line.group(1)));
        }
        write(tokens);
    }

    private Map<Owner, String> read() {
        Map<Owner, String> tokens = new LinkedHashMap<>();
        lines(LINE).forEach(line -> tokens.put(new Owner(line.group(2), line.group(3), line.group(4)), line.group(1)));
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

    private void write(Map<Owner, String> tokens) {
        try {
            // A temporary file is made readable by its owner alone.
            Path next = Files.createTempFile(Objects.requireNonNull(file.getParent()), ".links", null);
            try {
                Files.write(
                        next,
                        tokens.entrySet().stream()
                                .map(link -> String.join(
                                        "\t",
                                        link.getValue(),
                                        link.getKey().campaign(),
                                        link.getKey().id(),
                                        link.getKey().tag()))
                                .toList());
                Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(next);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(file + " cannot be written. Check the folder's permissions and room.", e);
        }
    }
}
