package peril.games.fifth.paste;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.games.fifth.paste.Outcome.State;
import peril.paste.Markup;
import peril.text.English;

/** Everything that has been read of one action, and the pack keys that it becomes. */
final class Reading {
    /** Where in an action a sentence stands. */
    enum Place {
        /** Before any hit or save: whom it reaches, and how. */
        LEAD,
        HIT,
        /** After a save is called for, and before any result is named. */
        CALLED,
        FAILURE,
        BADLY,
        SUCCESS,
        EITHER,
        SECOND,
        LATER,
        AT_ZERO,
        /** In place of a failure, for those with few hit points. */
        LOW,
        /** Past words on which the rest may depend, and which were not understood. */
        LOST
    }

    private final Map<Place, Outcome> outcomes = new EnumMap<>(Place.class);

    /** Keys whose values are final. */
    final Map<String, String> keys = new LinkedHashMap<>();

    final List<String> ends = new ArrayList<>();
    final List<String> reminders = new ArrayList<>();
    final List<String> onFailure = new ArrayList<>();

    /** Whether a bad failure has its own result. If not, {@link Place#BADLY} holds what it adds to a plain one. */
    boolean badlyAlone;

    /** Whether the victim is set alight, by a fire whose damage should be the {@link #tick}. */
    boolean ignites;

    /** The words that give a wound, whose loss should be the {@link #tick}; may be empty. */
    String wound = "";

    String save = "";
    String against = "";

    /** The longest that the repeated saves go on, if a sentence of its own says so. */
    String limit = "";

    Said.@Nullable Tick tick;
    Said.@Nullable Repeat repeat;
    Said.@Nullable Repeat secondRepeat;

    Outcome of(Place place) {
        return outcomes.computeIfAbsent(place, missing -> new Outcome());
    }

    /** All that has landed by the time of this outcome, on which its clauses may rest. */
    Outcome known(Place place) {
        Outcome known = new Outcome();
        if (place == Place.LATER || (place == Place.BADLY && !badlyAlone)) {
            known.add(of(Place.FAILURE));
        }
        known.add(of(place));
        return known;
    }

    /** Whether Peril would do more with it than deal a hit's damage. */
    boolean isMoreThanDamage() {
        return !save.isEmpty()
                || tick != null
                || outcomes.values().stream().anyMatch(outcome -> !outcome.harms.isEmpty() || !outcome.states.isEmpty())
                || of(Place.HIT).toString().contains(" drain");
    }

    /**
     * Makes the hazard hold these conditions, in place of their own duration, so that a save can end them.
     *
     * @return when that save comes, as a pack takes it; null if they do not all last alike
     */
    @Nullable
    String repeating(Said.Repeat again, String most, Place... places) {
        List<State> states =
                Stream.of(places).flatMap(place -> of(place).lasting().stream()).toList();
        List<String> times = Stream.concat(states.stream().map(State::time), Stream.of(most))
                .filter(time -> !time.isEmpty())
                .distinct()
                .toList();
        boolean alike = states.stream().map(State::time).distinct().count() <= 1 && times.size() <= 1;
        boolean counted = times.isEmpty()
                || (again.when().equals(Said.Repeat.EACH_TURN) && times.get(0).matches("\\d+ (?:round|minute|hour)s?"));
        if (!alike
                || !counted
                || (states.isEmpty() && most.isEmpty())
                || states.stream().anyMatch(State::untilDamaged)) {
            return null;
        }
        Stream.of(places).forEach(place -> of(place).states.replaceAll(state -> state.lasting("")));
        return again.when() + (times.isEmpty() ? "" : " for " + times.get(0));
    }

    /** Its keys, but for those of the card. It is called once. */
    Map<String, String> row() {
        Outcome hit = of(Place.HIT);
        Outcome effect = of(Place.FAILURE);
        if (save.isEmpty() || keys.containsKey("first-save")) {
            effect.harms.addAll(hit.harms);
            effect.states.addAll(hit.states);
            hit.harms.clear();
            hit.states.clear();
        }
        if (!badlyAlone && !of(Place.BADLY).isEmpty()) {
            outcomes.put(Place.BADLY, known(Place.BADLY));
        }
        if (ignites && tick == null) {
            reminders.add(0, "the target catches fire");
        }
        if (!wound.isEmpty() && tick == null) {
            onFailure.add(0, "the target " + wound);
        }
        repeats();
        if (!keys.containsKey("every")) {
            keys.remove("again");
        }
        Map<String, String> row = new LinkedHashMap<>();
        row.put("on-hit", hit.toString());
        String harm = against.isEmpty() && effect.isPoison() ? "poison" : against;
        row.put("save", save.isEmpty() || harm.isEmpty() ? save : save + ":" + harm);
        row.put("effect", effect.isEmpty() ? "none" : effect.toString());
        row.put("success", of(Place.SUCCESS).toString());
        row.put("either", of(Place.EITHER).toString());
        row.put("badly", of(Place.BADLY).toString());
        row.put("if-low", of(Place.LOW).toString());
        row.put("at-zero", of(Place.AT_ZERO).toString());
        row.putAll(keys);
        if (of(Place.BADLY).isEmpty()) {
            row.remove("fails-by");
        }
        row.put("ends", String.join("; ", ends.stream().distinct().toList()));
        row.put("failure-reminder", sentences(onFailure));
        row.put("reminder", sentences(reminders));
        row.values().removeIf(String::isEmpty);
        return row;
    }

    private void repeats() {
        Outcome second = of(Place.SECOND);
        Outcome later = of(Place.LATER);
        if (repeat != null) {
            boolean skips = of(Place.BADLY).toString().equals(second.toString());
            String when = save.isEmpty()
                    ? null
                    : repeating(
                            repeat,
                            secondRepeat == null ? limit : "",
                            Place.FAILURE,
                            skips ? Place.FAILURE : Place.BADLY);
            if (when == null) {
                onFailure.add(repeat.words() + (limit.isEmpty() ? "" : ", and succeeds after " + limit));
                keys.remove("cures");
            } else {
                keys.put("repeat", when);
            }
        }
        if (keys.containsKey("repeat") && secondRepeat != null) {
            String when = repeating(secondRepeat, limit, Place.SECOND);
            if (when == null) {
                onFailure.add("after a second failure, " + secondRepeat.words());
            } else {
                keys.put("second-repeat", when);
            }
        }
        if (keys.containsKey("repeat") && (second.isEmpty() || later.isEmpty())) {
            keys.put("second-failure", second.toString());
            keys.put("each-time", later.toString());
        } else {
            Stream.of(second, later)
                    .filter(outcome -> !outcome.isEmpty())
                    .forEach(outcome -> onFailure.add("a later failure brings " + outcome));
        }
        if (tick != null
                && (!of(Place.HIT).states.isEmpty() || (keys.containsKey("repeat") && !isBesideRepeat(tick)))) {
            onFailure.add("meanwhile: " + tick.words());
        } else if (tick != null) {
            keys.put("every", tick.every());
            keys.put("each-time", tick.effect());
            keys.put("in-turn", tick.moment());
        }
        // A condition with its own duration outlasts the hazard, so the immunity cannot start when it ends.
        if (!keys.containsKey("repeat")
                && Objects.equals(keys.get("immune-after"), "ending")
                && of(Place.FAILURE).lasting().stream()
                        .anyMatch(state -> !state.time().isEmpty())) {
            keys.remove("immune-after");
            onFailure.add("once it ends, they are immune to it for " + keys.get("immunity"));
        }
    }

    /**
     * Whether a row can hold this repeating effect as well as a repeated save. The save must do nothing on a
     * failure, and come at a different moment.
     */
    private boolean isBesideRepeat(Said.Tick beside) {
        return of(Place.SECOND).isEmpty()
                && of(Place.LATER).isEmpty()
                && !beside.moment().equals("end");
    }

    private static String sentences(List<String> words) {
        return words.stream()
                .map(each -> English.capital(Markup.trimmed(each)) + ".")
                .collect(Collectors.joining(" "));
    }

    boolean canRepeat(Place place) {
        return place == Place.SECOND
                ? secondRepeat == null
                : repeat == null && (place == Place.FAILURE || place == Place.BADLY);
    }

    /** Records a repeated save. Returns false if a row cannot hold one at this place. */
    boolean repeat(Said.Repeat again, Place place) {
        if (!canRepeat(place)) {
            return false;
        }
        if (place == Place.SECOND) {
            secondRepeat = again;
        } else {
            repeat = again;
        }
        return true;
    }

    /** Sets a key. Always returns true, so that it can end a chain of {@code &&}. */
    boolean set(String key, String value) {
        keys.put(key, value);
        return true;
    }
}
