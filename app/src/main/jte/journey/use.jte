@import peril.app.web.forms.People
@import peril.app.web.forms.Input
@param UseForm view
@template.layout.dialogHead(title = view.title())
@if(view.isForm())
  <form method="post" action="do" novalidate>
    <input type="hidden" name="verb" value="use">
    <div class="body">
      @if(view.offers().size() == 1)
        <input type="hidden" name="ITEM" value="${view.offers().get(0).item().id()}">
        @if(view.needsModifier())<input type="hidden" name="${peril.app.web.forms.VerbForm.REQUIRED}" value="plus">@endif
        @template.journey.offer(offer = view.offers().get(0), mark = view.mark(view.offers().get(0)))
      @endif
      @template.forms.people(people = People.withFoes(view.group(), view.picked(), false), legend = "On")
      <div class="fields">@for(Input input : view.inputs())@template.forms.input(input = input)@endfor</div>
    </div>
    @template.forms.confirm(label = "Use")
  </form>
@else
  <div class="body">
    @for(UseForm.Offer offer : view.offers())
      <section aria-label="${offer.item().name()}">
        @template.journey.offer(offer = offer, mark = view.mark(offer))
        <ul class="choices">
          @if(!offer.needsForm())
            @for(String who : view.users(offer))<li><button form="act" name="line" value="${offer.on(who)}" disabled="${offer.isGone() || !view.obstacle(offer, who).isEmpty()}" title="${view.obstacle(offer, who)}">${who}</button></li>@endfor
          @endif
          @if(offer.hasFields())<li><button type="button" data-open="${offer.dialog(view.picked())}" disabled="${offer.isGone()}">${offer.needsForm() ? "Use it" : "Say who rolls, or the DC"}…</button></li>@endif
        </ul>
      </section>
    @endfor
    @if(view.offersMore())@template.forms.otherGames(verb = "use", things = "items", who = view.picked())@endif
  </div>
@endif
