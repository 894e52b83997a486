package peril.harden;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.Game;
import peril.RefusedException;
import peril.app.campaign.Campaign;
import peril.app.campaign.Request;
import peril.app.views.GmView;
import peril.pack.Packs;
import peril.save.JsonObject;

/** A saved game or an export that was changed by hand: it is refused, or can be shown and played on. */
final class SaveTargets {
    private static final String EVENING = Phrases.PARTY + """
            give Doc water --count 3
            give Doc buffout --count 2
            weather party desert
            shelter Scout --warms 30F --daily 20:00-06:00
            route party 9mi hills --to Ford --encounters ash-flats
            march party --hours 9
            move Lia ward
            mingle party 1
            aid party
            when party hp under 50% then use them stimpak
            expose Scout smallpox --no-save
            light Doc torch
            use Doc buffout
            damage Ansa 20
            turns Doc,Scout
            """;
    private static final Path FILE = Path.of("restored.campaign");
    private static final Path EXPORT = Path.of("export.json");

    /** The built-in packs' texts are most of either file, so an input holds "@0" and so on in their place. */
    private static final List<String> PACKS = Packs.builtIn().packs().stream()
            .map(pack -> JsonObject.json(new JsonObject().put("", pack.text())))
            .map(json -> json.substring(json.indexOf(':') + 1, json.length() - 1))
            .toList();

    private static final Pattern PACK = Pattern.compile("\"@([0-" + (PACKS.size() - 1) + "])\"");

    private SaveTargets() {}

    static final class Games implements Target {
        @Override
        public List<byte[]> seeds() {
            Game game = new Game(1);
            game.play(EVENING);
            String early = game.save();
            game.play("advance 3d");
            return Target.bytes(Stream.of(early, game.save()).map(SaveTargets::abridged));
        }

        @Override
        public void read(byte[] input) {
            Game game = Game.load(whole(input));
            Fuzz.check(reloaded(game).party().equals(game.party()), "a game loads as it was saved");
            game.play("advance 1d");
            reloaded(game).groups();
        }
    }

    static final class Exports implements Target {
        @Override
        public List<byte[]> seeds() throws IOException {
            List<String> lines = new ArrayList<>();
            Files.deleteIfExists(FILE);
            try (Campaign campaign = Campaign.create(FILE, 1)) {
                campaign.execute(Request.of(
                        "evening", List.of("add Scout --hp 22", "give Scout water --count 1", "weather party arctic")));
                List.of("when Scout dying then heal them 1", "undo", "dice Scout all", "expose Scout anthrax")
                        .forEach(campaign::execute);
                campaign.export(lines::add);
            }
            return Target.bytes(Stream.of(abridged(String.join("\n", lines))));
        }

        @Override
        public void read(byte[] input) throws IOException {
            Files.deleteIfExists(FILE);
            Files.writeString(EXPORT, whole(input));
            try (Campaign campaign = Campaign.restore(EXPORT, FILE)) {
                for (String line : List.of("answer --all", "advance 1d", "undo", "strike 2", "log")) {
                    GmView.of(campaign.snapshot());
                    Fuzz.allowingRefusal(() -> campaign.execute(line));
                }
            }
        }
    }

    static Game reloaded(Game game) {
        try {
            return Game.load(game.save());
        } catch (RefusedException refused) {
            throw new IllegalStateException("A game is saved but not loaded", refused);
        }
    }

    private static String abridged(String json) {
        for (int i = 0; i < PACKS.size(); i++) {
            json = json.replace(PACKS.get(i), "\"@" + i + "\"");
        }
        return json;
    }

    private static String whole(byte[] input) {
        return PACK.matcher(new String(input, UTF_8))
                .replaceAll(pack -> Matcher.quoteReplacement(PACKS.get(Integer.parseInt(pack.group(1)))));
    }
}
