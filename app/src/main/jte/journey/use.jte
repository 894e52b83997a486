@import peril.app.views.cards.KitView
@import peril.app.web.forms.People
@import peril.app.web.forms.Input
@param UseForm view
@template.layout.dialogHead(title = view.offers().size() == 1 ? "Use " + view.offers().get(0).item().name() + " on whom?" : "Use an item")
@if(view.patients().isEmpty())
  <form method="post" action="do" novalidate>
    <input type="hidden" name="verb" value="use">
    <div class="body">
      @template.forms.people(people = People.of(view.group(), view.patients(), false))
      <div class="fields">@template.forms.input(input = Input.select("ITEM", "Item", view.offers().stream().map(offer -> offer.item().id()).toList()))</div>
    </div>
    @template.forms.confirm(label = "Use")
  </form>
@else
  <div class="body">
    @for(UseForm.Offer offer : view.offers())
      <section aria-label="${offer.item().name()}">
        <p><b>${peril.text.English.capital(offer.item().name())}</b> (${offer.left().isEmpty() ? "not counted" : offer.left()}) <span class="quiet">${KitView.of(offer.item()).text()}</span></p>
        <ul class="choices">
          @for(String who : view.patients())<li><button form="act" name="line" value="${offer.on(who)}" disabled="${offer.isGone() || !view.obstacle(offer, who).isEmpty()}" title="${view.obstacle(offer, who)}">${who}</button></li>@endfor
        </ul>
      </section>
    @endfor
  </div>
@endif
