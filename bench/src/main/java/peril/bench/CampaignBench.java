package peril.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import peril.app.campaign.Campaign;
import peril.app.campaign.Request;
import peril.text.English;

/** A saved command, as a process and in the shell, in a young campaign and in very old ones. */
final class CampaignBench {
    /** While a history is built, so many commands share one write to disk. */
    private static final int BATCH = 100;

    private static final int ROUNDS = 100;

    private CampaignBench() {}

    static void run() throws Exception {
        // On the checkout's disk: a temporary folder may be in memory, where saving costs nothing.
        Path folder = Files.createTempDirectory(Path.of("bench/target"), "campaigns");
        try {
            measure(folder, 6, 1, 100);
            measure(folder, 6, 520, 100_000);
            measure(folder, 60, 520, 100_000);
        } finally {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(folder);
        }
    }

    private static void measure(Path folder, int characters, int weeks, int commands) throws Exception {
        String what = characters + " characters, " + English.counted(weeks, "week") + ", " + commands + " commands: ";
        Path file = folder.resolve(characters + "-" + commands + ".campaign");
        List<String> lines = history(characters, weeks, commands);
        try (Campaign campaign = Campaign.create(file, 1)) {
            for (int from = 0; from < lines.size(); from += BATCH) {
                campaign.execute(Request.of("play", lines.subList(from, Math.min(lines.size(), from + BATCH))));
            }
        }
        Timing.report(what + "file", Files.size(file) / 1e6, "MB");
        for (String line :
                List.of("damage C0 1d2", "advance 1h --through", "status", "log --last 20", "log --as C0 --last 20")) {
            Timing.report(what + line, Timing.process(9, "./peril", "-c", file.toString(), line), "ms");
        }
        double[] millis = inTheShell(file);
        Timing.report(what + "in the shell, median", Timing.percentile(millis, 50), "ms");
        Timing.report(what + "in the shell, 95th percentile", Timing.percentile(millis, 95), "ms");
        String export = file + ".json";
        Timing.report(
                what + "export",
                Timing.median(1, () -> Timing.output("./peril", "-c", file.toString(), "export", export)) / 1000,
                "s");
        Timing.report(
                what + "restore",
                Timing.median(1, () -> Timing.output("./peril", "restore", export, file + ".restored")) / 1000,
                "s");
    }

    /** From sending each line to reading the last line of its answer, with no warming up. */
    private static double[] inTheShell(Path file) throws Exception {
        List<List<String>> sentAndLastHeard = List.of(
                List.of("heal C1 1d4", " C1  "),
                List.of("expose C1 electricity --voltage jolt", " C1  "),
                List.of("advance 10min --through", "It is now"),
                List.of("undo", "Undone"));
        double[] millis = new double[ROUNDS * sentAndLastHeard.size()];
        Process shell = new ProcessBuilder("./peril", "-c", file.toString(), "shell")
                .redirectErrorStream(true)
                .start();
        try (BufferedReader out =
                        new BufferedReader(new InputStreamReader(shell.getInputStream(), StandardCharsets.UTF_8));
                Writer in = new OutputStreamWriter(shell.getOutputStream(), StandardCharsets.UTF_8)) {
            for (int i = 0; i < millis.length; i++) {
                List<String> exchange = sentAndLastHeard.get(i % sentAndLastHeard.size());
                long start = System.nanoTime();
                in.append(exchange.get(0)).append('\n').flush();
                for (String heard = ""; !heard.contains(exchange.get(1)); ) {
                    heard = out.readLine();
                    if (heard == null || heard.startsWith("line ")) {
                        throw new IOException("The shell failed: " + heard);
                    }
                }
                millis[i] = (System.nanoTime() - start) / 1e6;
            }
        }
        shell.waitFor();
        return millis;
    }

    /** Each week the whole party meets a disease, a sting and two cold nights; the other commands are for one character. */
    private static List<String> history(int characters, int weeks, int commands) {
        Random random = new Random(1);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < characters; i++) {
            lines.add("add C" + i + " --level " + (7 + random.nextInt(5)) + " --hp " + (80 + random.nextInt(40))
                    + " --str "
                    + (8 + random.nextInt(9)) + " --dex " + (8 + random.nextInt(9)) + " --con "
                    + (15 + random.nextInt(5))
                    + " --fort " + (8 + random.nextInt(5)) + " --survival " + random.nextInt(9)
                    + " --endurance 2 --gear cold-gear");
        }
        List<String> diseases = List.of("salmonella", "dysentery", "pneumonia", "hantavirus");
        List<String> small = List.of(
                "damage WHO 1d4",
                "heal WHO 1d8",
                "expose WHO electricity --voltage jolt",
                "bonus WHO fort 2 --type morale --for 1h",
                "save WHO reflex 14 --fail 1d4",
                "note WHO keeps watch",
                "advance 1r --through",
                "give WHO gas-mask",
                "take WHO gas-mask");
        int days = 7 * weeks;
        for (int day = 0; day < days; day++) {
            if (day % 7 == 0) {
                lines.addAll(List.of(
                        "set all --status up --con-damage 0 --con-drain 0 --current-hp 80",
                        "expose all " + diseases.get(day / 7 % diseases.size()),
                        "expose all small-radscorpion",
                        "light C0 torch",
                        "expose all cold --temp -10F --daily 20:00-06:00 --for 2d"));
            }
            while (lines.size() + 1 < (long) commands * (day + 1) / days) {
                lines.add(small.get(random.nextInt(small.size())).replace("WHO", "C" + random.nextInt(characters)));
            }
            lines.add("advance to 08:00 --through");
        }
        return lines;
    }
}
