package peril.app.campaign.folder;

import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * Converts between a campaign's name and its file's. Characters that some system forbids are percent-encoded, as in
 * a URL.
 */
public final class CampaignName {
    static final String SUFFIX = ".campaign";

    private static final int LONGEST = 60;

    /** Leaves room, in the 255 bytes that a file's name may have, for a backup's ending. */
    private static final int MOST_BYTES = 200;

    /** The characters that Windows forbids; a dot that would hide the file; and the first letter of a device's name. */
    private static final Pattern ESCAPED = Pattern.compile(
            "[<>:\"/\\\\|?*]|%(?=\\p{XDigit}{2})|^\\.|^(?=(con|prn|aux|nul|com\\d|lpt\\d) *(\\.|$)).",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern ESCAPE = Pattern.compile("%([2-7][0-9A-F])");

    private CampaignName() {}

    public static String of(Path file) {
        String name = String.valueOf(file.getFileName());
        String stem = name.endsWith(SUFFIX) ? name.substring(0, name.length() - SUFFIX.length()) : name;
        return ESCAPE.matcher(stem)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    public static Path in(Path folder, String typed) {
        String name = UserText.plain(typed).strip();
        if (name.isEmpty()) {
            throw new Refusal("The campaign has no name.", "Give it one, like: The Long Winter");
        }
        if (name.chars().anyMatch(Character::isISOControl)) {
            throw new Refusal("A name cannot hold a control character.", "Type it again.");
        }
        String stem = ESCAPED.matcher(name)
                .replaceAll(found -> "%%%02X".formatted((int) found.group().charAt(0)));
        if (name.length() > LONGEST || stem.getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
            throw new Refusal("That name is too long.", "Keep it within " + LONGEST + " letters.");
        }
        try {
            return folder.resolve(stem + SUFFIX);
        } catch (InvalidPathException e) {
            throw new Refusal("This computer cannot name a file " + Refusal.quote(name) + ".", "Choose another name.");
        }
    }

    /** The name with an ending, cut short if it must be. */
    static String ending(String name, String ending) {
        String kept = name;
        while (kept.length() + ending.length() > LONGEST) {
            kept = kept.substring(0, kept.offsetByCodePoints(kept.length(), -1));
        }
        return kept + ending;
    }
}
