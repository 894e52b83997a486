package peril.app.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.app.campaign.Campaign;
import peril.app.campaign.Snapshot;
import peril.app.campaign.history.PendingRoll;
import peril.app.campaign.history.PlayerLogLine;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Grade;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.group.Stores;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.TimedBonus;
import peril.text.English;
import peril.units.Clock;
import peril.units.Measure;
import peril.world.World;

/**
 * All that one player may know, and nothing else: it has no place for a hidden hazard, a DC, a future time, another's
 * secret, or any count that a secret could move.
 *
 * @param afflictions the hazards that they know of; a secret one is nameless until revealed
 * @param symptoms what they notice of the illnesses that have begun to show
 * @param stocks what they carry themselves
 * @param stores their group's, like "water: 3 days"
 * @param weather their group's; may be empty
 * @param road their next stop and the hours marched; may be empty
 * @param turn the name of the one whose turn it is; empty unless one of their group is in a fight
 */
public record PlayerView(
        String clock,
        SheetView sheet,
        List<Affliction> afflictions,
        List<String> symptoms,
        List<Light> lights,
        List<String> stocks,
        List<String> stores,
        String weather,
        String road,
        String turn,
        List<Roll> waiting,
        List<Line> log) {
    private static final int LINES = 50;

    /**
     * A hazard, as its victim knows it.
     *
     * @param id empty while it is nameless
     * @param stage 0 if it has none, or if only the GM knows it
     */
    public record Affliction(String id, String name, int stage) {
        /** Like "fen viper venom (stage 2)". */
        public String say() {
            return stage == 0 ? name : name + " (stage " + stage + ")";
        }
    }

    /** One of the party's lights. */
    public record Light(String bearer, String name, String radius, boolean burning) {}

    /**
     * A roll that the player is asked for.
     *
     * @param modifier empty unless it is a check, for which the bare face is wanted
     * @param twoDice empty unless one of two dice counts
     * @param counted empty unless the modifier includes dice that have been rolled already
     */
    public record Roll(
            String label,
            String dice,
            String modifier,
            String twoDice,
            String counted,
            int least,
            int most,
            String ticket) {
        /** What the dice can show, so that doubled ones offer no odd total. */
        public List<Integer> totals() {
            Dice rolled = Dice.parse(dice);
            return IntStream.rangeClosed(least, most)
                    .filter(rolled::canShow)
                    .boxed()
                    .toList();
        }
    }

    /** A line of their log, in their own numbering. */
    public record Line(long number, String time, String text) {
        static Line of(PlayerLogLine told) {
            return new Line(told.number(), Clock.say(told.at()), told.text());
        }
    }

    /** With the latest of their log. */
    public static PlayerView of(Campaign campaign, String name) {
        return of(campaign, name, Long.MAX_VALUE, LINES);
    }

    /** With the last so many lines of their log before the one with this number. */
    public static PlayerView of(Campaign campaign, String name, long before, int lines) {
        return campaign.atOneMoment(() -> {
            Snapshot snapshot = campaign.snapshot();
            return of(
                    snapshot,
                    name,
                    campaign.told(snapshot.world().creature(name).name(), before, lines));
        });
    }

    public static PlayerView of(Snapshot snapshot, String name, List<PlayerLogLine> log) {
        World world = snapshot.world();
        Creature creature = world.creature(name);
        GroupView group = GroupView.of(world, creature.sheet().group());
        return new PlayerView(
                Clock.say(world.now()),
                SheetView.of(creature.with(creature.agenda().map(TimedBonus::asKnown)), world),
                afflictions(creature, world),
                known(creature)
                        .filter(running -> running.exposure().isSecret() && running.shows())
                        .map(running -> running.exposure().hazard().card().symptoms())
                        .filter(text -> !text.isEmpty())
                        .distinct()
                        .toList(),
                world.lights().lamps().stream()
                        .filter(lamp -> lamp.group().equals(creature.sheet().group()))
                        .map(lamp -> new Light(
                                lamp.bearer(),
                                lamp.light().name(),
                                Measure.DISTANCE.say(lamp.light().radius()),
                                lamp.burning()))
                        .toList(),
                world.journey().stores().stocks().stream()
                        .filter(stock -> stock.bearer().equals(creature.name()))
                        .map(PlayerView::say)
                        .toList(),
                group.sayStores(),
                group.sayWeather(),
                KnownRoute.of(world.journey().group(group.name()), world.now())
                        .map(KnownRoute::say)
                        .orElse(""),
                group.isFighting(world) ? GroupView.whoseTurn(world) : "",
                snapshot.waiting().stream()
                        .filter(ask -> ask.who().equals(creature.name()))
                        .filter(PendingRoll::isAskedOfPlayer)
                        .map(pending -> roll(pending, snapshot.rolled()))
                        .toList(),
                log.stream().map(Line::of).toList());
    }

    private static List<Affliction> afflictions(Creature creature, World world) {
        Map<String, Integer> stages = HazardView.of(creature, world.scene()).stream()
                .filter(hazard -> hazard.secrecy() == Secrecy.NAMED
                        && creature.sheet().game().showsStages())
                .collect(Collectors.toMap(HazardView::id, HazardView::stage, Math::max));
        return known(creature)
                .map(running -> {
                    String id = running.secrecy() == Secrecy.NAMED ? running.cause() : "";
                    return new Affliction(
                            id, running.secrecy().name(running.cause(), false), stages.getOrDefault(id, 0));
                })
                .distinct()
                .toList();
    }

    private static Stream<Course.Running> known(Creature creature) {
        return creature.agenda().entries().stream()
                .map(Entry::running)
                .filter(Objects::nonNull)
                .filter(running -> running.secrecy() != Secrecy.HIDDEN);
    }

    public static String say(Stores.Stock stock) {
        return stock.thing().replace('-', ' ') + " x" + English.decimal(stock.count())
                + (stock.refills() ? " of " + English.decimal(stock.refilled().count()) + " a day" : "");
    }

    /** What a player is told as soon as they have given a roll: "16: success". */
    public static String result(Question question, int shown) {
        Check check = question.check();
        if (check == null || question.isBlind()) {
            return "You rolled " + shown;
        }
        Grade grade = check.grade(shown, 0);
        boolean critical = grade.degrees() > 1 && check.grading().criticalSuccess() > 0;
        return shown + (critical ? ": critical " : ": ") + (grade.passes() ? "success" : "failure");
    }

    /** "bless die 3", for the dice rolled just before this roll. */
    private static String bonusDice(Question question, List<peril.app.campaign.history.Roll> rolled) {
        List<String> dice = new ArrayList<>();
        for (var roll : rolled) {
            Question asked = roll.question();
            if (asked.whoId().equals(question.whoId()) && asked.at() == question.at()) {
                if (asked.isBonusDie() && asked.secrecy() != Secrecy.HIDDEN) {
                    dice.add(asked.purpose() + " " + roll.answer().total());
                } else {
                    dice.clear();
                }
            }
        }
        return String.join(", ", dice);
    }

    /** {@code rolled} are the rolls already made in the step that waits. */
    public static Roll roll(PendingRoll pending, List<peril.app.campaign.history.Roll> rolled) {
        Question question = pending.question();
        Check check = question.check();
        Dice dice = question.dice();
        return new Roll(
                question.request(false),
                dice.toString(),
                check == null || check.role() == Check.Role.CHANCE ? "" : check.sayModifier(),
                pending.twoDice(),
                check == null ? "" : bonusDice(question, rolled),
                dice.least(),
                dice.most(),
                pending.ticket());
    }
}
