package peril.script.verbs.party;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.GameSystem;
import peril.creature.HarmRules;
import peril.creature.HitDice;
import peril.creature.RecoveryLimits;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Vitals;
import peril.creature.stats.DamageTypes;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.games.Games;
import peril.hazard.CreatureStep;
import peril.hazard.HeldHarm;
import peril.hazard.Option;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.English;
import peril.text.Fault;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Arrival;
import peril.world.Command;
import peril.world.World;

/** The {@code set} command, by which the GM overrides a sheet, wounds or status. */
public final class SetVerb {
    private static final Option CURRENT_HP = Option.number("current-hp", Range.ANY, "Hit points now.");
    private static final Option TEMPORARY_HP =
            Option.number("temp-hp", Range.from(0), "Temporary hit points, in place of any they have.");
    private static final Option HIT_DICE =
            Option.number("hit-dice", Range.from(0), "Hit Dice left.").labelled("Hit Dice left");
    private static final Option STATUS = Option.choice(
            "status",
            Stream.of(Status.values()).map(UserText::word).toList(),
            "",
            "Life itself; hit points move to fit.");

    public static final Verb SET = new Verb(
            Usage.of(
                            "set",
                            "Correct a sheet, keeping wounds and hazards; or set hit points, ability damage or status outright.",
                            "set Scout --level 4 --hp 28")
                    .taking(Argument.WHO)
                    .with(SetVerb::options),
            line -> SetSystem.isAsked(line) ? SetSystem.read(line) : new SetVerb(line).command());

    private final World world;
    private final Who who;
    private final SheetOptions typed;
    private final Map<String, Integer> tracks = new LinkedHashMap<>();
    private final Optional<Integer> hp;
    private final Optional<Integer> temporaryHp;
    private final Optional<Integer> hitDice;
    private final Optional<Status> status;

    private SetVerb(CommandLine line) {
        world = line.world();
        who = line.who();
        if (line.options().isEmpty()) {
            throw line.refuse("set needs something to change.");
        }
        typed = new SheetOptions(line);
        settable().forEach(track -> line.number(option(track)).ifPresent(value -> tracks.put(track.id(), value)));
        hp = line.number(CURRENT_HP);
        temporaryHp = line.number(TEMPORARY_HP);
        hitDice = line.number(HIT_DICE);
        status = line.read(STATUS, word -> UserText.choice(word, Message.of(STATUS), Status.values()));
    }

    /** The tracks that can be set, with one for each id, though several games may share an id. */
    private static Stream<Track> settable() {
        return Games.all().stream()
                .flatMap(game -> game.tracks().stream())
                .filter(Track::isSetOption)
                .collect(Collectors.toMap(Track::id, track -> track, (first, later) -> first, LinkedHashMap::new))
                .values()
                .stream();
    }

    private static Option option(Track track) {
        return Option.number(track.id(), new Range(0, track.most()), English.capital(track.label()) + " in all.");
    }

    private static List<Option> options() {
        return Stream.of(
                        SheetOptions.stats(Games.all()).map(SheetOptions::option),
                        SheetOptions.KIT.stream(),
                        Stream.of(SetSystem.SYSTEM),
                        Stream.of(CURRENT_HP, TEMPORARY_HP, HIT_DICE, STATUS),
                        settable().map(SetVerb::option))
                .flatMap(options -> options)
                .toList();
    }

    private Command command() {
        return who.each(this::obstacle, new Command.Act(this::applyAndRejoin, this::edit, status.isPresent()));
    }

    /** Death emptied their agenda, so whoever is brought back comes into their group afresh. */
    private void applyAndRejoin(CreatureStep step) {
        boolean wasDead = status.isPresent() && step.body().isDead();
        apply(step);
        if (wasDead && !step.body().isDead()) {
            Arrival.of(step.body().sheet(), world).play(step);
        }
    }

    private Optional<Fault> obstacle(Sheet sheet) {
        GameSystem game = sheet.game();
        Optional<String> foreign = Stream.concat(
                        typed.foreign(game).stream(),
                        tracks.keySet().stream()
                                .filter(id -> game.tracks().stream()
                                        .noneMatch(track -> track.id().equals(id))))
                .findFirst();
        if (foreign.isPresent()) {
            return Optional.of(SheetOptions.lacking(sheet.name(), game, foreign.get()));
        }
        HitDice dice = game.rests().hitDice();
        if (hitDice.isPresent() && dice == null) {
            return Optional.of(SheetOptions.lacking(sheet.name(), game, HIT_DICE.name()));
        }
        if (hitDice.isPresent() && dice != null && hitDice.get() > dice.most(edit(sheet))) {
            return Optional.of(Fault.of(
                            sheet.name() + " has at most " + HitDice.count(dice.most(edit(sheet))) + ".",
                            Mend.advice("Give fewer, or raise ", Message.option("level"), " too."))
                    .about(HIT_DICE.typed()));
        }
        if (status.isPresent() && !game.statuses().contains(status.get())) {
            return Optional.of(Fault.of(
                            sheet.name() + " cannot be " + UserText.word(status.get()) + ".",
                            "Choose from: "
                                    + game.statuses().stream()
                                            .map(UserText::word)
                                            .collect(Collectors.joining(", ")) + ".")
                    .about(STATUS.typed()));
        }
        int most = edit(sheet).get(Stat.HP);
        if (hp.isPresent() && hp.get() > most) {
            return Optional.of(Fault.of(
                            sheet.name() + " has at most " + most + " hit points.",
                            Mend.advice("Give fewer, or raise ", Message.option("hp"), " too."))
                    .about(CURRENT_HP.typed()));
        }
        return hp.isPresent() && hp.get() < game.harm().leastHp()
                ? Optional.of(Fault.of(
                                "In " + game.title() + " hit points stop at "
                                        + game.harm().leastHp() + ".",
                                "Give that, or more.")
                        .about(CURRENT_HP.typed()))
                : Optional.empty();
    }

    private Sheet edit(Sheet sheet) {
        return typed.withLists(sheet.corrected(typed.numbers(sheet.game())));
    }

    private void apply(CreatureStep step) {
        Body body = step.body();
        Sheet before = body.sheet();
        Sheet sheet = edit(before);
        HarmRules rules = sheet.game().harm();
        Set<Stat> retyped = typed.numbers(sheet.game()).keySet();

        Vitals vitals =
                body.vitals().withTemporaryHp(temporaryHp.orElse(body.vitals().temporaryHp()));
        HitDice dice = sheet.game().rests().hitDice();
        vitals = dice == null || hitDice.isEmpty() ? vitals : dice.withLeft(sheet, vitals, hitDice.get());
        vitals = rules.within(sheet, withTracks(vitals, sheet, track -> true), retyped);
        Statuses.overrule(
                body, sheet, hp.isPresent() ? rules.within(sheet, vitals.withHp(sheet, hp.get()), retyped) : vitals);
        status.ifPresent(declared -> {
            Statuses.declare(body, declared);
            // A new status clears the counters, so set those typed on this line again.
            Statuses.change(body, withTracks(body.vitals(), sheet, track -> track.kind() == Track.Purpose.COUNTER));
        });
        refuseWhatDidNotHold(body);
        HeldHarm.trim(step, RecoveryLimits.DAMAGE);
        HeldHarm.trim(step, DamageTypes.NONLETHAL);
        HeldHarm.trim(step, RecoveryLimits.MAXIMUM);
        body.tell(voice -> "Set: " + describe(before, retyped, body) + ".");
    }

    /** Refuses a value that did not take effect. The limits depend on harm, so they are known only in play. */
    private void refuseWhatDidNotHold(Body body) {
        String name = body.sheet().name();
        for (Track track : body.sheet().game().tracks()) {
            Integer given = tracks.get(track.id());
            if (given == null || given == body.vitals().get(track)) {
                continue;
            }
            if (track.kind() != Track.Purpose.COUNTER) {
                throw new Refusal(
                                name + " can have at most " + body.vitals().get(track) + " " + track.label()
                                        + " here, so not " + given + ".",
                                "Give that, or less.")
                        .about(option(track).typed());
            }
            // A full counter changes the status and is then cleared, which is no fault.
            if (given < track.most() || body.vitals().status() == Status.UP) {
                throw new Refusal(
                                name + " would be "
                                        + UserText.word(body.vitals().status()) + ", and only the dying keep "
                                        + track.label() + ".",
                                Mend.advice(
                                        "Add ",
                                        Message.option("status", "dying"),
                                        ", or leave out ",
                                        option(track),
                                        "."))
                        .about(option(track).typed());
            }
        }
        if (hp.isPresent() && hp.get() > body.maxHp()) {
            throw new Refusal(
                            name + " has at most " + body.maxHp() + " hit points as things stand.",
                            "Give fewer, or first remove what lowers the maximum.")
                    .about(CURRENT_HP.typed());
        }
        if (hp.isPresent() && hp.get() != body.hp()) {
            throw new Refusal(
                            name + " cannot be "
                                    + UserText.word(status.orElse(body.vitals().status())) + " at "
                                    + Stat.HP.say(hp.get())
                                    + ".",
                            Mend.advice("Leave out ", STATUS, " or ", CURRENT_HP, "."))
                    .about(CURRENT_HP.typed());
        }
    }

    private Vitals withTracks(Vitals before, Sheet sheet, Predicate<Track> which) {
        Vitals vitals = before;
        for (Track track : sheet.game().tracks()) {
            Integer given = tracks.get(track.id());
            vitals = given != null && which.test(track)
                    ? sheet.game().harm().withTrack(sheet, vitals, track, given)
                    : vitals;
        }
        return vitals;
    }

    private String describe(Sheet before, Set<Stat> retyped, Body body) {
        Sheet sheet = body.sheet();
        List<String> said = new ArrayList<>();
        sheet.game().stats().stream()
                .filter(sheet.stats()::has)
                .filter(stat -> retyped.contains(stat) || sheet.get(stat) != before.get(stat))
                .forEach(stat -> said.add(stat.say(sheet.get(stat))));
        typed.sayLists(sheet).forEach(said::add);
        sheet.game().tracks().stream()
                .filter(track -> tracks.containsKey(track.id()))
                .sorted(Comparator.comparing(Track::kind))
                .forEach(track -> said.add(track.label() + " " + body.vitals().get(track)));
        temporaryHp.ifPresent(points -> said.add(English.counted(points, "temporary hit point")));
        hitDice.ifPresent(left -> said.add(HitDice.count(left) + " left"));
        said.add("now at " + body.hp() + " of " + body.maxHp());
        return String.join(", ", said);
    }
}
