@import peril.creature.Routine
@import peril.group.Stores
@import peril.group.Supply
@import peril.text.English
@import peril.text.UserText
@import peril.app.web.forms.Input
@import peril.app.web.layout.ShownGroup
@param StoresForm view
!{StoresView stores = view.stores(); ShownGroup group = stores.group();}
@template.layout.dialogHead(title = "The stores of " + group.title())
<form method="post" action="do" data-stays novalidate>
  <div class="body">
    <ul class="stores">
      @for(Supply supply : stores.all())
        <li class="store ${StoresView.isLow(supply) ? "low" : ""}">
          <span>${StoresView.name(supply.thing())}: <b>${supply.say()}</b></span>
          <span>@template.journey.moreOrFewer(group = group, supply = supply)</span>
          <span class="quiet">${stores.carriers(supply)}@if(supply.eachDay() > 0) (they take ${English.decimal(supply.eachDay())} a day)@endif</span>
        </li>
      @else
        <li class="quiet">Nothing is counted yet, so nothing runs out.</li>
      @endfor
    </ul>
    <div class="fields">@for(Input input : view.inputs())@template.forms.input(input = input)@endfor</div>
    <div class="actions">
      <button class="primary" name="verb" value="give">Add to the stores</button>
      <button name="verb" value="take">Take away</button>
    </div>
    <p class="refusal" role="alert"></p>
    <hr>
    <div class="actions settings" role="group" aria-label="Plenty">
      <span class="label">At hand</span>
      @for(String thing : Stores.PROVISIONS)
        <button form="act" name="line" value="${stores.togglePlenty(thing)}" data-stays aria-pressed="${Boolean.toString(group.group().plenty().contains(thing))}">Plenty of ${thing}</button>
      @endfor
      @for(Supply supply : stores.all())
        @if(supply.plenty() && !Stores.PROVISIONS.contains(supply.thing()))<button form="act" name="line" value="${stores.togglePlenty(supply.thing())}" data-stays aria-pressed="true">Plenty of ${StoresView.name(supply.thing())}</button>@endif
      @endfor
    </div>
    <div class="actions settings" role="group" aria-label="Rations">
      <span class="label">Rations</span>
      @for(Routine.Rations rations : Routine.Rations.values())
        <button form="act" name="line" value="rations ${group.who()} ${UserText.word(rations)}" data-stays aria-pressed="${Boolean.toString(stores.areAllOn(rations))}">${English.capital(UserText.word(rations))}</button>
      @endfor
    </div>
  </div>
</form>
