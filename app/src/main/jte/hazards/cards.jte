@import peril.app.web.http.Html
@import peril.app.views.cards.HazardCard
@import peril.app.views.cards.KitView
@param Cards cards
@if(cards.found() != cards.shown().size() || (cards.found() == 0 && cards.kit().isEmpty()))
  <p class="lede">${cards.found() == 0 ? "No card holds those words." : "The first " + cards.shown().size() + " of " + cards.found() + ". Search to find the rest."}</p>
@endif
<div class="cards">
  @for(HazardCard card : cards.shown())
    !{String id = card.hazard().id();}
    @template.hazards.card(card = card, actions = @`
      <label class="check"><input type="checkbox" name="pick" value="${id}" checked="${cards.picked().contains(id)}" data-no-preview aria-label="Print ${card.hazard().card().name()}"> Print</label>
      @if(HazardKeys.stored(card.hazard(), cards.rulebook()).isPresent())
        <a class="button small" href="${Html.link("new-hazard", "edit", id)}">Edit</a>
        <button type="button" class="small" data-open="${Html.link("remove-pack", "pack", card.hazard().card().pack())}">Delete</button>
      @endif
      <a class="button small" href="${card.hazard().game() == null ? Html.link("odds", "hazard", id) : Html.link("odds", "hazard", id, "--system", card.hazard().game().id())}">Odds</a>
      <button type="button" class="small" data-open="${Html.link("ask", "verb", "expose", "HAZARD", id)}">Expose</button>
    `)
  @endfor
  @for(HazardCard card : cards.elsewhere())
    @template.hazards.card(card = card, actions = @`<input type="checkbox" class="elsewhere" name="pick" value="${card.hazard().id()}" checked>`)
  @endfor
</div>
@if(!cards.kit().isEmpty())
  <section id="kit" class="panel">
    <h2 class="label">${cards.system().isEmpty() ? "Items and climates" : "Gear, items, climates and conditions"}</h2>
    <dl>
      @for(KitView thing : cards.kit())
        <dt>${thing.id().replace('-', ' ')}</dt>
        <dd>${thing.text()}</dd>
      @endfor
    </dl>
  </section>
@endif
