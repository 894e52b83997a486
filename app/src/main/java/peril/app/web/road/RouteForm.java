package peril.app.web.road;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.app.views.RouteView;
import peril.app.web.forms.Input;
import peril.app.web.forms.VerbForm;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.layout.ShownGroup;
import peril.group.Stores;
import peril.route.Leg;
import peril.route.Route;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Miles;

/** A group's route as it stands, with rows for more legs. */
record RouteForm(ShownGroup group) {
    static final int NEW_LEGS = 3;
    static final String DRAWN_FROM = "drawn-from";
    static final String LEG = "leg";
    static final String DONE = "--done";
    private static final int USUAL_FIELDS = 6;

    Optional<RouteView> view() {
        return RouteView.of(group.world(), group.name());
    }

    Route route() {
        return group.world().routeEdits(group.name()).route();
    }

    List<Input> blankLeg() {
        return LegFields.inputs(group, Leg.of(0, "")).subList(0, USUAL_FIELDS);
    }

    boolean isAhead(int number) {
        return number > route().index();
    }

    boolean mayDrop(RouteView.Stretch leg) {
        return isAhead(leg.number()) && leg.done() == 0;
    }

    /** "Done", or "12 miles in; ends on Day 4". */
    String standing(RouteView.Stretch leg) {
        if (!isAhead(leg.number())) {
            return "Done";
        }
        return English.capital(Stream.of(
                        leg.done() == 0 ? "" : Miles.say(route().into()) + " in",
                        leg.ends().isEmpty()
                                ? ""
                                : "ends Day " + Clock.day(leg.ends().getAsLong()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", ")));
    }

    boolean countsNothing() {
        return Stores.PROVISIONS.stream()
                .noneMatch(thing ->
                        group.group().counts(thing) || group.group().plenty().contains(thing));
    }

    String line(String rest) {
        return "route " + group.word() + " " + rest;
    }

    /**
     * A hash of the legs. It detects a change to the route while a dialog was open, after which a leg's number may
     * mean another.
     */
    String stamp() {
        return Integer.toHexString(route().legs().toString().hashCode());
    }

    /** The number of the leg that a form or a link is about. */
    int number(FormData sent) {
        if (sent.has(DRAWN_FROM) && !sent.get(DRAWN_FROM).equals(stamp())) {
            throw new Refusal("The route has changed since this was opened, so nothing was done.", "Open it again.");
        }
        return UserText.whole(sent.get(LEG), "A leg's number", 1, Route.MOST_LEGS);
    }

    Leg ahead(int number) {
        return group.world().routeEdits(group.name()).ahead(number);
    }

    /** It names the group, which may be another than the one on screen. */
    String link(String path) {
        return Html.link(path, "group", group.name());
    }

    String reopen() {
        return Html.link("ask", "verb", "route", "group", group.name());
    }

    String link(String path, int number) {
        return Html.link(path, "group", group.name(), LEG, number, DRAWN_FROM, stamp());
    }

    List<String> adding(FormData form) {
        List<String> lines = IntStream.range(0, NEW_LEGS)
                .mapToObj(row -> new LegFields(group, form, row))
                .filter(leg -> !leg.isBlank())
                .map(LegFields::adding)
                .toList();
        if (lines.isEmpty()) {
            throw new Refusal("No leg is filled in.", "Give a distance and a terrain.").about(LegFields.DISTANCE);
        }
        return lines;
    }

    String placing(FormData form) {
        if (!form.has(DONE)) {
            throw VerbForm.needed(DONE, "A distance");
        }
        return line(DONE + " " + LegFields.distance(VerbForm.value(form, DONE)));
    }
}
