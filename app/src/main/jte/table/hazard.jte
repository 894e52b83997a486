@import peril.app.web.http.Html
@import peril.dice.Secrecy
@import peril.script.syntax.Words
@param PartyRow person
@param PartyRow.Chip chip
@param java.util.List<peril.app.views.DueEvent> due
@param String everyone
@param boolean hidesSecrets
@param peril.app.views.cards.HazardCard card
!{String id = chip.hazard().id(); String whose = Words.quote(person.name()) + " " + Words.quote(id);}
@template.layout.dialogHead(title = person.name() + ": " + chip.name())
<div class="body">
  <p class="chip">@template.table.chip(chip = chip)</p>
  <div class="actions">
    <button class="primary" form="act" name="line" value="end ${whose}" autofocus>End it</button>
    <button form="act" name="line" value="end ${everyone} ${Words.quote(id)}">End it for everyone</button>
    @if(chip.hazard().secrecy() != Secrecy.NAMED)<button form="act" name="line" value="reveal ${whose}">Reveal its name</button>@endif
    @if(card.hasAntidote())<button form="act" name="line" value="antidote ${whose}">Antidote</button>@endif
    <button type="button" data-open="${Html.link("ask", "verb", "expose", "who", person.name(), "HAZARD", id)}">Expose again</button>
    @if(!hidesSecrets)<button type="button" data-open="${Html.link("ask", "verb", "adjust", "who", person.name(), "HAZARD", id)}">Adjust</button>@endif
  </div>
  @if(!hidesSecrets)
    <div>@template.table.due(due = due)</div>
    <div>@template.hazards.card(card = card)</div>
  @endif
</div>
