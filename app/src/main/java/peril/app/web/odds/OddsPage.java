package peril.app.web.odds;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import peril.app.campaign.Snapshot;
import peril.app.web.forms.Input;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.OddsPreview;
import peril.games.Games;
import peril.odds.Precision;
import peril.text.Spelling;
import peril.text.UserText;
import peril.world.World;

/** The Odds page as its address or its form describes it: a question, and what that is about. */
record OddsPage(OddsQuestion question, Subject.Scope about, Subject subject, FormData form, World world) {
    /** In the order of the tabs. */
    private static final List<OddsQuestion> QUESTIONS = List.of(
            new ForecastQuestion(Subject.Scope.HAZARD),
            new ForecastQuestion(Subject.Scope.PARTY),
            new CompareQuestion(),
            new SweepQuestion(),
            new TuneQuestion(),
            new TrekQuestion());

    static OddsPage of(FormData form, Snapshot snapshot) {
        OddsQuestion question = QUESTIONS.stream()
                .filter(each -> !form.has("ask") || each.id().equals(form.get("ask")))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown(
                        "question",
                        form.get("ask"),
                        QUESTIONS.stream().map(OddsQuestion::id).toList()));
        Subject.Scope about = question.subjects().stream()
                .filter(kind -> UserText.word(kind).equals(form.get("about")))
                .findFirst()
                .orElse(question.subjects().get(0));
        return new OddsPage(question, about, about.read(form, snapshot), form, snapshot.world());
    }

    List<OddsQuestion> tabs() {
        return QUESTIONS.stream()
                .filter(each -> each.equals(question) || each.isOffered(world))
                .toList();
    }

    List<Input> inputs() {
        return question.inputs(form, world);
    }

    /**
     * The question's own fields after a change of game. What was typed is kept, unless it was only the other game's
     * default or is not among this game's outcomes.
     */
    List<Input> inputsAfter(FormData typed) {
        FormData kept = form;
        for (Input input : inputs()) {
            String value = typed.get(input.name());
            boolean gives = input.control() == Input.Control.SELECT
                    ? !input.choices().contains(value)
                    : isAnotherGamesDefault(input, value);
            boolean sent = typed.fields().containsKey(input.name());
            kept = sent && !gives ? kept.with(input.name(), value) : kept;
        }
        return question.inputs(kept, world);
    }

    private boolean isAnotherGamesDefault(Input input, String value) {
        Set<String> defaults = Games.played().stream()
                .map(game -> new FormData(Map.of(OneHazard.GAME, List.of(game.id()))))
                .flatMap(blank -> question.inputs(blank, world).stream())
                .filter(usual -> usual.name().equals(input.name()))
                .map(Input::value)
                .collect(Collectors.toSet());
        return defaults.size() > 1 && defaults.contains(value);
    }

    OddsPreview answer(Precision precision) {
        if (question.varies() && subject instanceof PartyPlan plan && !plan.hasBlank()) {
            return new OddsPreview(Html.render(JtenoBlankGenerated::render), true);
        }
        return question.answer(form, subject, world, precision);
    }
}
