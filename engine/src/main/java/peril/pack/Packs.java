package peril.pack;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.files.TextFile;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.yaml.Faults;
import peril.text.Fault;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;

/** Makes rulebooks: the built-in packs, and any homebrew on top. A rulebook may be shared between threads. */
public final class Packs {
    private static final int MOST_PACKS = 100;

    /**
     * A sound pack, and the rulebook with it in use.
     *
     * @param ids what it defines or changes, by section
     * @param undeclared the conditions that are named but not declared, and so change no roll
     */
    public record Loaded(Rulebook rulebook, String name, Map<String, List<String>> ids, List<String> undeclared) {
        /** The rows that it defines or changes. */
        public List<Hazard> hazards() {
            return ids.getOrDefault("hazards", List.of()).stream()
                    .map(this::row)
                    .toList();
        }

        private Hazard row(String id) {
            Hazard any = rulebook.hazard(id);
            return rulebook.packs().stream()
                    .filter(pack -> pack.name().equals(name))
                    .map(pack -> ((Pack) pack).game())
                    .filter(Objects::nonNull)
                    .findFirst()
                    .map(any::in)
                    .orElse(any);
        }
    }

    private Packs() {}

    private static final class Shipped {
        static final List<Pack> PACKS = BuiltInPacks.load();
        static final Rulebook RULEBOOK = RulebookBuilder.ofSound(PACKS);
    }

    /** The packs that ship with Peril. The build checks them, so that a start need not. */
    public static Rulebook builtIn() {
        return Shipped.RULEBOOK;
    }

    /** Homebrew may be older than a built-in pack, so such a pack leaves out any id that homebrew defines. */
    static boolean yieldsToHomebrew(String pack) {
        return isBuiltIn(pack) && !PackUpgrade.FIRST_BUILT_IN.contains(pack);
    }

    public static boolean isBuiltIn(String pack) {
        return BuiltInPacks.NAMES.containsKey(pack);
    }

    /**
     * The rulebook with one more pack, or with a new text of one that it has.
     *
     * @param file what to call the text in a refusal
     * @throws Refusal with every fault, one to a line
     */
    public static Rulebook add(Rulebook rulebook, String file, String text) {
        boolean inUse = rulebook.packs().stream()
                .anyMatch(pack -> !isBuiltIn(pack.name()) && pack.text().equals(text));
        return inUse ? rulebook : load(rulebook, file, text).rulebook();
    }

    /** As {@link #add}, saying too what the pack brought. */
    public static Loaded load(Rulebook rulebook, String file, String text) {
        return load(parsed(rulebook), file, text);
    }

    /** As {@link #add}, in place of a homebrew pack that may have another name. */
    public static Rulebook replace(Rulebook rulebook, String old, String file, String text) {
        return load(others(rulebook, old), file, text).rulebook();
    }

    /** The rulebook without one of its homebrew packs. It is refused if another pack needs that one. */
    public static Rulebook remove(Rulebook rulebook, String name) {
        List<Pack> others = others(rulebook, name);
        try {
            return join(others, new Faults(), true);
        } catch (Refusal needed) {
            throw new Refusal(Stream.concat(
                            Stream.of(Fault.of("Another pack needs " + name + ".", "Change or remove that one first:")),
                            needed.faults().stream())
                    .toList());
        }
    }

    private static List<Pack> others(Rulebook rulebook, String name) {
        String id = Rulebook.id(name);
        if (isBuiltIn(id)) {
            throw new Refusal(id + " is built in, and stays in use.", "Name a homebrew pack.");
        }
        List<Pack> others = parsed(rulebook).stream()
                .filter(pack -> !pack.name().equals(id))
                .toList();
        if (others.size() == rulebook.packs().size()) {
            throw Spelling.unknown("pack", name, others.stream().map(Pack::name).toList());
        }
        return others;
    }

    private static Loaded load(List<Pack> inUse, String file, String text) {
        if (text.length() > TextFile.MOST_BYTES) {
            throw new Refusal("The pack is over 10 MB.", "Split it.").at(file);
        }
        if (PasteStyles.isNumberedTable(text)) {
            return loadYaml(
                    inUse, file, PastedTable.of(file, file, "", "", text).text());
        }
        return PasteStyles.recognise(text) ? loadPasted(inUse, file, text) : loadYaml(inUse, file, text);
    }

    private static Loaded loadPasted(List<Pack> inUse, String file, String text) {
        PastedPack pasted = PastedPack.of(inUse, file, PastedPack.read(file, text));
        if (!pasted.unread().isEmpty()) {
            throw new Refusal(pasted.faults(file));
        }
        return pasted.text().isEmpty()
                ? new Loaded(join(inUse, new Faults(), false), pasted.name(), Map.of(), List.of())
                : loadYaml(inUse, file, pasted.text());
    }

    private static Loaded loadYaml(List<Pack> inUse, String file, String text) {
        Faults faults = new Faults();
        faults.adding(UserText.printable(file));
        Pack pack = new Pack(file, text, faults);
        List<Pack> packs = replaced(inUse, List.of(pack.homebrew(faults)));
        if (packs.size() > MOST_PACKS) {
            throw new Refusal("More than " + MOST_PACKS + " packs would be in use.", "Join some.").at(file);
        }
        ReusedWords words = new ReusedWords(pack);
        faults.excuse(packs.stream()
                .filter(each -> isBuiltIn(each.name()))
                .map(each -> each.root().file())
                .collect(Collectors.toSet()));
        RulebookBuilder builder = new RulebookBuilder(packs, faults);
        builder.check(row -> words.usedIn(row.cell()).isPresent());
        words.blame(faults);
        faults.refuseAny();
        return new Loaded(builder.rulebook(), pack.name(), pack.ids(), faults.undeclared());
    }

    /** The rulebook with this release's built-in packs in place of those that it has. They come before the homebrew, which may change them. */
    public static Rulebook withShipped(Rulebook rulebook) {
        Stream<Pack> homebrew = parsed(rulebook).stream().filter(pack -> !isBuiltIn(pack.name()));
        return join(Stream.concat(Shipped.PACKS.stream(), homebrew).toList(), new Faults(), true);
    }

    /** The rulebook whose packs had these texts, built-in ones included. They were checked when first added. */
    public static Rulebook restore(List<String> texts) {
        Faults faults = new Faults();
        List<Pack> packs = texts.stream()
                .map(text -> Shipped.PACKS.stream()
                        .filter(pack -> pack.text().equals(text))
                        .findFirst()
                        .orElseGet(() -> Pack.stored(text, faults)))
                .toList();
        return packs.equals(Shipped.PACKS) ? builtIn() : join(packs, faults, false);
    }

    /** What differs in the packs that two rulebooks both have, a line for each value. What has only moved to a new pack does not. */
    public static List<String> differences(Rulebook before, Rulebook after) {
        Set<String> known = parsed(before).stream().map(Pack::name).collect(Collectors.toSet());
        List<Pack> added = parsed(after).stream()
                .filter(pack -> !known.contains(pack.name()))
                .toList();
        return parsed(after).stream()
                .flatMap(pack -> parsed(before).stream()
                        .filter(old ->
                                old.name().equals(pack.name()) && !old.text().equals(pack.text()))
                        .flatMap(old -> pack.differences(old, added).stream()))
                .toList();
    }

    /** Reads every figure of the built-in packs, and refuses on any fault. */
    static void checkBuiltIn() {
        Faults faults = new Faults();
        new RulebookBuilder(
                        Shipped.PACKS.stream()
                                .map(pack -> new Pack(pack.name(), pack.text(), faults))
                                .toList(),
                        faults)
                .check(row -> true);
        faults.refuseAny();
    }

    private static List<Pack> parsed(Rulebook rulebook) {
        return rulebook.packs().stream().map(Pack.class::cast).toList();
    }

    private static List<Pack> replaced(List<Pack> packs, List<Pack> newer) {
        Map<String, Pack> byName = new LinkedHashMap<>();
        Stream.concat(packs.stream(), newer.stream()).forEach(pack -> byName.put(pack.name(), pack));
        return List.copyOf(byName.values());
    }

    private static Rulebook join(List<Pack> packs, Faults faults, boolean check) {
        RulebookBuilder builder = new RulebookBuilder(packs, faults);
        if (check) {
            builder.check(row -> false);
        }
        faults.refuseAny();
        return builder.rulebook();
    }
}
