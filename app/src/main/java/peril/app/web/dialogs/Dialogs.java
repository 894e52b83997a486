package peril.app.web.dialogs;

import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import peril.app.campaign.Campaign;
import peril.app.campaign.Request;
import peril.app.campaign.line.Usages;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.forms.People;
import peril.app.web.forms.RestLines;
import peril.app.web.forms.VerbForm;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.OddsPreview;
import peril.app.web.http.Template;
import peril.app.web.http.WebContext;
import peril.app.web.layout.ShownGroup;
import peril.games.Games;
import peril.hazard.Course;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Hazard;
import peril.hazard.Option;
import peril.pack.Catalog;
import peril.pack.PasteStyles;
import peril.pack.kinds.HazardKind;
import peril.script.StartingPoint;
import peril.script.syntax.Usage;
import peril.world.World;

/** The dialog for each command: generated from its usage, unless one is designed for it. */
public final class Dialogs {
    private static final String OWN_ATTACKS = "Your monsters and traps";

    private final WebContext web;
    private final Map<String, Handler> designed = new HashMap<>();

    public Dialogs(WebContext web) {
        this.web = web;
    }

    /** Gives commands a dialog that is designed for them, in place of the generated one. */
    public void design(Handler dialog, String... verbs) {
        Stream.of(verbs).forEach(verb -> designed.put(verb, dialog));
    }

    public void declare(AccessControl routes) {
        routes.gmReads("ask", this::ask);
        routes.gmReads("commands", this::commands);
        routes.gmReads("complete", new Completions(web)::complete);
        routes.gmSends("expose-odds", this::exposeOdds);
        routes.gmSends("rest", this::rest);
        new PasteDialog(web).declare(routes);
        design(this::askRest, "rest");
        design(
                form(
                        JtedamageGenerated::render,
                        (group, query) -> new DamageForm(Usages.named(query.get("verb")), group, query)),
                "damage",
                "heal");
        design(
                form(
                        JtelightGenerated::render,
                        (group, query) -> new LightForm(group, People.picked(query), query.has("system"))),
                "light");
        design(form(JtetreatGenerated::render, TreatForm::of), "treat");
        design(web.secret("Where a hazard stands", form(JteadjustGenerated::render, AdjustForm::all)), "adjust");
    }

    /** A dialog about the group that is shown. Its template takes what {@code view} gives. */
    public <T> Handler form(Template.Of1<T> template, BiFunction<ShownGroup, FormData, T> view) {
        return request -> {
            FormData query = FormData.query(request);
            Html.send(request, template, view.apply(ShownGroup.of(web.world(request), query), query));
        };
    }

    private void askRest(Context request) throws Exception {
        boolean phones = web.view(request).snapshot().phones().keepHitPoints();
        form(JterestGenerated::render, (group, query) -> new RestForm(group, People.picked(query), phones))
                .handle(request);
    }

    /** A rest and its time are one thing to undo. */
    private void rest(Context request) {
        List<String> lines = RestLines.of(FormData.form(request), web.world(request));
        new CommandRoutes(web).play(request, Request.of(String.join("; ", lines), lines));
    }

    private void ask(Context request) throws Exception {
        FormData query = FormData.query(request);
        Usage verb = Usages.named(query.get("verb"));
        World world = web.world(request);
        Handler own = designed.get(verb.name());
        if (own != null) {
            own.handle(request);
        } else if (VerbForm.exposes(verb) && !query.has("HAZARD")) {
            pick(request, query, Catalog.of(world).choosing(query.get("system")));
        } else {
            FormData given = web.view(request)
                    .whole()
                    .filter(campaign -> VerbForm.exposes(verb))
                    .map(campaign -> withKnownOptions(query, world, campaign))
                    .orElse(query);
            Html.send(request, JtecommandGenerated::render, VerbForm.of(verb, given, world));
        }
    }

    private void pick(Context request, FormData query, Catalog catalog) {
        Map<String, List<Hazard>> groups = new LinkedHashMap<>();
        groups.put(
                "",
                web.view(request).whole().map(Campaign::lastExposed).orElse(List.of()).stream()
                        .map(catalog.rulebook().hazards()::get)
                        .filter(Objects::nonNull)
                        .toList());
        groups.put(OWN_ATTACKS, new ArrayList<>());
        for (Hazard hazard : catalog.hazards()) {
            String heading = switch (hazard.card().category()) {
                case "disease" -> "Diseases";
                case "poison", "dosed-poison" -> "Poisons";
                case "action", "strike" ->
                    hazard.card().builtIn() ? catalog.games().get(0).surroundingsTitle() : OWN_ATTACKS;
                default ->
                    HazardKind.parse(hazard.kind()).hasAntidote()
                            ? "Other afflictions"
                            : catalog.games().get(0).surroundingsTitle();
            };
            groups.computeIfAbsent(heading, unused -> new ArrayList<>()).add(hazard);
        }
        groups.values().removeIf(List::isEmpty);
        Html.send(
                request,
                (html, none) -> JtehazardPickerGenerated.render(
                        html,
                        none,
                        groups,
                        marks(catalog, Catalog.of(web.world(request))),
                        !catalog.games().containsAll(Games.played()),
                        PasteStyles.areFor(catalog.games()),
                        query.all("who"),
                        ShownGroup.of(web.world(request), query).title()));
    }

    /** The games of each listed hazard that none of the table's has, by its id. */
    private static Map<String, String> marks(Catalog listed, Catalog table) {
        Map<String, String> marks = new HashMap<>();
        if (!listed.equals(table)) {
            listed.hazards().forEach(hazard -> marks.put(hazard.id(), table.markOf(hazard)));
            table.hazards().forEach(hazard -> marks.remove(hazard.id()));
        }
        return marks;
    }

    /**
     * Fills in known options. Surroundings that someone is in keep all theirs, since exposing them again sets every
     * option. For anything else only the required options are carried over, since the rest applied to that one
     * exposure.
     */
    private static FormData withKnownOptions(FormData query, World world, Campaign campaign) {
        Hazard hazard = world.rulebook().hazard(query.get("HAZARD"));
        Optional<Exposure> present = world.find(query.get("who"))
                .map(who -> who.agenda().find(hazard.id()))
                .map(Entry::running)
                .filter(running -> running.mechanism().isSurroundings())
                .map(Course.Running::exposure);
        Map<String, String> known = present.map(Exposure::options).orElseGet(() -> campaign.lastOptions(hazard.id()));
        Map<String, List<String>> fields = new HashMap<>(query.fields());
        for (Option option : hazard.options(world.games())) {
            String value = known.get(option.name());
            if (value != null && (present.isPresent() || option.required())) {
                fields.putIfAbsent("--" + option.name(), List.of(value));
            }
        }
        present.filter(Exposure::isSecret).ifPresent(secret -> fields.putIfAbsent("--secret", List.of(Option.YES)));
        return new FormData(fields);
    }

    void exposeOdds(Context request) throws Exception {
        FormData form = FormData.form(request);
        StartingPoint startingPoint = web.view(request).snapshot().startingPoint();
        World world = startingPoint.world();
        Hazard hazard = world.rulebook().hazard(form.get("HAZARD"));
        if (VerbForm.isAimed(hazard) && People.picked(form).isEmpty()) {
            // The form opens with nobody ticked, so show a prompt and not a refusal.
            web.preview(request, precision -> new OddsPreview(Html.render(JtetickWhomGenerated::render), true));
            return;
        }
        String line = VerbForm.line(Usages.named("expose"), form, world);
        web.preview(
                request,
                precision -> ExposeOdds.of(hazard, form, line, startingPoint, precision)
                        .preview());
    }

    void commands(Context request) {
        Html.send(
                request,
                JtecommandsGenerated::render,
                CommandMenu.groups(Catalog.of(web.world(request)), verb -> true),
                FormData.query(request).all("who"));
    }
}
