package peril.app.web.files;

import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import peril.app.campaign.Request;
import peril.app.imports.Import;
import peril.app.web.http.FormData;
import peril.files.Content;
import peril.script.syntax.Words;
import peril.text.Refusal;
import peril.text.UserText;

/** The files that a form sent, and any text pasted in place of one. */
final class Uploads {
    private static final String FIELD = "file";

    private final Map<String, Content> files = new LinkedHashMap<>();

    private final Set<String> names = new HashSet<>();

    /** Holds none if none is chosen. */
    Uploads(Context request) throws IOException {
        List<UploadedFile> sent;
        try {
            sent = request.uploadedFiles(FIELD);
        } catch (Exception unreadable) { // Kotlin lets the servlet's checked exceptions through.
            throw new Refusal("This is over 10 MB in all, or did not arrive whole.", "Send less at a time.")
                    .about(FIELD);
        }
        for (UploadedFile file : sent) {
            if (!file.filename().isEmpty()) {
                try (InputStream content = file.content()) {
                    add(file.filename(), Content.of(content.readAllBytes()));
                }
            }
        }
        String pasted = FormData.form(request).get("pasted");
        if (!pasted.isEmpty()) {
            add("pasted text", Content.of(pasted));
        }
    }

    /** Several players' files may have one name. */
    private void add(String name, Content content) {
        String plain = UserText.printable(UserText.plain(name));
        String free = plain;
        for (int number = 2; !names.add(UserText.key(free)); number++) {
            free = plain + " (" + number + ")";
        }
        files.put(free, content);
    }

    void leaveOut(String name) {
        files.remove(name);
    }

    List<Import.File> files() {
        return files.entrySet().stream()
                .map(file -> new Import.File(file.getKey(), file.getValue()))
                .toList();
    }

    /** The command, such as {@code import}, that reads these files and can read no other. */
    Request readBy(String verb, String options) {
        if (files.isEmpty()) {
            throw new Refusal("No file is chosen.", "Choose one.").about(FIELD);
        }
        String line = files.keySet().stream().map(Words::quote).collect(Collectors.joining(" ", verb + " ", options));
        Map<String, byte[]> sent = new HashMap<>();
        Map<String, String> typed = new HashMap<>();
        files.forEach((name, content) -> content.bytes()
                .ifPresentOrElse(
                        bytes -> sent.put(name, bytes), () -> typed.put(name, content.text(name, remark -> {}))));
        return Request.of(line).with(sent).withTexts(typed);
    }
}
