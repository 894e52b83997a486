@import peril.app.web.http.FormLabels
@import peril.app.views.odds.TrialView
@param peril.app.views.cards.HazardCard card
@param peril.app.homebrew.Trial trial
@param java.util.List<String> affected
@param boolean kindChanges
@if(!affected.isEmpty())
  <p class="${kindChanges ? "fault" : "quiet"}">${kindChanges ? "Saving it as another kind ends it on " : "It goes on, with these figures, for "}${String.join(", ", affected)}. Saving can be undone.</p>
@endif
<div class="panel trial">@template.layout.grid(caption = FormLabels.NONE.say(TrialView.title(trial)), rows = TrialView.table(trial))</div>
@template.hazards.card(card = card)
