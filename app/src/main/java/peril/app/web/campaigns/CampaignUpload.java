package peril.app.web.campaigns;

import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import io.javalin.http.util.MultipartUtil;
import jakarta.servlet.MultipartConfigElement;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import peril.app.campaign.Campaign;
import peril.text.Mend;
import peril.text.Refusal;
import peril.text.UserText;

/** An export, a backup or a campaign that the GM has sent. It may be far larger than other uploads, so it goes by disk. */
final class CampaignUpload implements AutoCloseable {
    private static final String FIELD = "file";
    private static final long MOST_MEGABYTES = 500;
    private static final int IN_MEMORY_BYTES = 64 * 1024;

    private final String name;
    private final Path copy;

    CampaignUpload(Context request, Path folder) {
        long most = MOST_MEGABYTES << 20;
        request.attribute(
                MultipartUtil.MULTIPART_CONFIG_ATTRIBUTE,
                new MultipartConfigElement(folder.toString(), most, most, IN_MEMORY_BYTES));
        List<UploadedFile> sent;
        try {
            sent = request.uploadedFiles(FIELD);
        } catch (Exception unreadable) { // Kotlin lets the servlet's checked exceptions through.
            throw new Refusal(
                            "This is over " + MOST_MEGABYTES + " MB, or did not arrive whole.",
                            "Try again, or put the file in the campaigns' folder.")
                    .about(FIELD);
        }
        if (sent.size() != 1 || sent.get(0).filename().isEmpty()) {
            throw new Refusal("No file is chosen.", "Choose one.").about(FIELD);
        }
        name = UserText.printable(sent.get(0).filename());
        try (InputStream content = sent.get(0).content()) {
            copy = Files.createTempFile(folder, ".upload", null);
            try (var out = Files.newOutputStream(copy)) {
                content.transferTo(out);
            } catch (IOException e) {
                Files.delete(copy);
                throw e;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(folder + " cannot take the file. Check that it has room.", e);
        }
    }

    /** The name that it was saved under, without the endings that Peril gave it. */
    String name() {
        String stem = name.replaceFirst("(?i)\\.(campaign|json)(\\..*)?$", "");
        return stem.isBlank() ? "Campaign" : stem;
    }

    Campaign restoreAs(Path file) {
        try {
            return Campaign.restore(copy, file);
        } catch (Refusal unfit) {
            // Reword the refusal, since it names a temporary copy that the GM has never seen.
            throw new Refusal(
                            unfit.first().cause(),
                            Mend.advice(
                                    "Choose a campaign, one of its backups, or the file that Download a copy gave."))
                    .at(name)
                    .about(FIELD);
        }
    }

    @Override
    public void close() {
        copy.toFile().delete();
    }
}
