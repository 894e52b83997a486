package peril.app.imports;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import peril.app.imports.document.Listing;
import peril.app.imports.draft.Draft;
import peril.app.imports.table.Table;
import peril.games.Games;
import peril.text.Fault;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.world.World;

/** Reads the files, and then adds each chosen character in turn to the world that the previous one would leave. */
final class Importer {
    private final Import.Choices choices;
    private final World start;
    private final List<Draft> drafts = new ArrayList<>();
    private final Map<String, Candidate> taken = new HashMap<>();
    private final List<String> lines = new ArrayList<>();
    private final List<Preview> characters = new ArrayList<>();
    private final Set<String> remarks = new LinkedHashSet<>();
    private final Set<String> unknown = new LinkedHashSet<>();

    private World world;

    Importer(Import.Choices choices, World world) {
        this.choices = choices;
        this.start = world;
        this.world = world;
    }

    void read(Import.File source) {
        String file = Table.checked(source.name(), source.content());
        Set<String> encoding = new LinkedHashSet<>();
        List<Draft> read;
        try {
            read = Formats.read(file, source.content(), new GameReaders(Games.usual(start.rules())), encoding::add)
                    .map(Importer::withUsableNames)
                    .map(this::withTodaysNames)
                    .orElseGet(() -> PartyTable.read(file, source.content(), start, remarks::add, encoding::add));
        } catch (Refusal refusal) {
            // A wrongly guessed encoding may be the cause.
            throw refusal.at(file)
                    .and(encoding.stream().map(doubt -> Fault.of(doubt)).toList());
        }
        if (read.size() > World.MOST_CREATURES && choices.only().isEmpty()) {
            throw new Refusal("This holds over 2,000 characters, and a game holds no more.", "Export fewer.").at(file);
        }
        remarks.addAll(encoding);
        drafts.addAll(read);
    }

    /**
     * Makes names usable in commands by removing commas and numbering repeats, since an export is hard to edit by
     * hand.
     */
    private static List<Draft> withUsableNames(List<Draft> drafts) {
        Map<String, Integer> counts = new HashMap<>();
        for (Draft draft : drafts) {
            String plain = draft.name()
                    .text()
                    .replace(',', ' ')
                    .replaceAll("\\s+", " ")
                    .strip();
            int count = counts.merge(UserText.key(plain), 1, Integer::sum);
            draft.rename(count == 1 || plain.isEmpty() ? plain : plain + " " + count);
        }
        return drafts;
    }

    private List<Draft> withTodaysNames(List<Draft> read) {
        FormerNames former =
                new FormerNames(start, read.stream().map(draft -> draft.name().text()));
        read.forEach(former::follow);
        return read;
    }

    /** Those whom the GM asked for. The rest are named in a remark. */
    private List<Candidate> chosen(List<Candidate> all) {
        if (choices.only().isEmpty()) {
            return all;
        }
        Set<String> offered =
                all.stream().map(each -> UserText.key(each.choice())).collect(Collectors.toSet());
        Set<String> known = all.stream().flatMap(each -> each.keys(offered)).collect(Collectors.toSet());
        for (String typed : choices.only()) {
            if (!known.contains(UserText.key(typed))) {
                throw Spelling.unknown(
                        "character", typed, all.stream().map(Candidate::choice).toList());
            }
        }
        Set<String> asked = choices.only().stream().map(UserText::key).collect(Collectors.toSet());
        Predicate<Candidate> isAsked = each -> each.keys(offered).anyMatch(asked::contains);
        List<String> left =
                all.stream().filter(isAsked.negate()).map(Candidate::choice).toList();
        if (!left.isEmpty()) {
            remarks.add("Not chosen: " + Listing.of(left) + ".");
        }
        return all.stream().filter(isAsked).toList();
    }

    private void take(Candidate candidate, LikelyRenames renames) {
        Candidate earlier = taken.get(UserText.key(candidate.name()));
        if (earlier != null) {
            // The GM may still choose this one in place of the other, so preview it as if the other were not there.
            characters.add(new Recruit(candidate, choices.group(), start)
                    .preview()
                    .clashing(Fault.of(
                                    Refusal.quote(candidate.name()) + " is also at "
                                            + earlier.draft().name().place() + ".",
                                    "Keep one, or rename one.")
                            .at(candidate.draft().name().place())));
            return;
        }
        Recruit recruit = new Recruit(candidate, choices.group(), world);
        taken.put(UserText.key(candidate.name()), candidate);
        world = recruit.world();
        lines.addAll(recruit.lines());
        characters.add(recruit.preview());
        unknown.addAll(recruit.unknownBelongings());
        if (start.find(candidate.name()).isEmpty()) {
            renames.remark(recruit.sheet()).ifPresent(remarks::add);
        }
    }

    Import finish() {
        LikelyRenames renames = new LikelyRenames(
                start, drafts.stream().map(draft -> draft.name().text()));
        MonsterPacks packs = new MonsterPacks();
        for (Candidate candidate : chosen(Candidate.of(drafts))) {
            try {
                if (choices.take() != Import.Take.HAZARDS) {
                    take(candidate, renames);
                }
                Draft draft = candidate.draft();
                if (choices.take() != Import.Take.CREATURES && !draft.game().isEmpty()) {
                    draft.monster()
                            .ifPresent(monster -> packs.add(candidate.choice(), monster, Games.named(draft.game())));
                }
            } catch (Refusal refusal) {
                characters.add(Preview.refused(
                        candidate, refusal.at(candidate.draft().name().place()).faults()));
            }
        }
        packs.join(start.rulebook());
        remarks.addAll(packs.remarks());
        if (choices.take() == Import.Take.HAZARDS
                && packs.hazards().isEmpty()
                && packs.remarks().isEmpty()) {
            throw new Refusal("There is no monster here with an affliction, or an action that calls for a save.");
        }
        if (!unknown.isEmpty()) {
            remarks.add("Ignored, as no pack has such gear, trait or race: " + Listing.of(unknown) + ".");
        }
        return new Import(
                lines,
                characters,
                remarks.stream().map(remark -> Message.of(remark)).toList(),
                packs.hazards(),
                packs.texts());
    }
}
