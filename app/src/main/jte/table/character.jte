@import peril.app.web.http.Html
@import java.util.List
@import peril.app.views.SheetView
@param PartyRow person
@param List<peril.app.web.journey.UseForm.Offer> items
@param java.util.Map<String, List<peril.script.syntax.Usage>> groups
!{SheetView sheet = person.sheetView();}
@template.layout.dialogHead(title = person.name() + ", " + sheet.hp() + " of " + sheet.maxHp() + " hit points")
<div class="body">
  @if(!items.isEmpty() && !person.isGone() && !sheet.isObject())
    <section class="verbs">
      <h3 class="label">In the stores</h3>
      <ul class="choices">
        @for(var offer : items)
          <li>
            @if(offer.needsForm())<button type="button" data-open="${offer.dialog(List.of(person.name()))}" disabled="${offer.isGone()}">Use ${offer.item().name()} (${offer.left()})…</button>
            @else<button form="act" name="line" value="${offer.on(person.name())}" disabled="${offer.isGone()}">Use ${offer.item().name()} (${offer.left()})</button>@endif
          </li>
        @endfor
      </ul>
    </section>
  @endif
  @template.dialogs.commandButtons(groups = groups, who = List.of(person.name()))
  <hr>
  @if(!person.levels().isEmpty())<p class="levels">@for(var level : person.levels())@template.table.level(who = person.name(), condition = level)@endfor</p>@endif
  @template.layout.figures(sheet = sheet)
  @template.layout.belongings(sheet = sheet)
  @for(var effect : sheet.conditions())<p><b>${Html.label(effect.name())}</b> ${effect.numbers()} <span class="quiet">${effect.text()}</span></p>@endfor
</div>
