@import peril.creature.Routine
@import peril.group.Group
@import peril.group.Stores
@import peril.group.Supply
@import peril.text.English
@import peril.text.UserText
@import peril.app.web.forms.Input
@import peril.app.web.layout.ShownGroup
@param StoresForm view
!{StoresView stores = view.stores(); ShownGroup group = stores.group();}
@template.layout.dialogHead(title = "The stores of " + group.title())
<form method="post" action="stock" data-stays novalidate>
  <input type="hidden" name="group" value="${group.name()}">
  <div class="body">
    <ul class="stores">
      @for(Supply supply : stores.all())
        <li class="store ${StoresView.isLow(supply) ? "low" : ""}">
          <span>${StoresView.name(supply.thing())}: <b>${supply.say()}</b></span>
          <span>@template.journey.moreOrFewer(group = group, supply = supply)</span>
          <span class="quiet holders">
            @if(stores.held(supply).size() > Group.LARGEST_PARTY)
              ${stores.carriers(supply)}
            @else
              @for(var stock : stores.held(supply))<button type="button" class="plain small link" data-open="${HandForm.link(stock)}" title="Hand some over">${StoresView.say(stock)}</button>@endfor
            @endif
            @if(supply.eachDay() > 0)<span>(they take ${English.decimal(supply.eachDay())} a day)</span>@endif
            @for(String note : stores.notes(supply))<span>(${note})</span>@endfor
          </span>
        </li>
      @else
        <li class="quiet">Nothing is counted yet, so nothing runs out.</li>
      @endfor
    </ul>
    <div class="fields">@for(Input input : view.inputs())@template.forms.input(input = input)@endfor</div>
    <div class="actions">
      <button class="primary">Add to the stores</button>
      <button name="take" value="yes">Take away</button>
      <button type="button" data-open="ask?verb=hand">Hand over</button>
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
    <div class="actions settings" role="group" aria-label="Rations of food">
      <span class="label">Food</span>
      @for(Routine.Rations rations : Routine.Rations.values())
        <button form="act" name="line" value="rations ${group.who()} ${UserText.word(rations)}" data-stays aria-pressed="${Boolean.toString(stores.allEat(rations))}">${English.capital(UserText.word(rations))}</button>
      @endfor
    </div>
    <div class="actions settings" role="group" aria-label="Rations of water">
      <span class="label">Water</span>
      @for(Routine.Rations rations : java.util.List.of(Routine.Rations.HALF, Routine.Rations.NORMAL))
        <button form="act" name="line" value="rations ${group.who()} --water ${UserText.word(rations)}" data-stays aria-pressed="${Boolean.toString(stores.allDrink(rations))}">${English.capital(UserText.word(rations))}<span class="unseen"> water</span></button>
      @endfor
    </div>
  </div>
</form>
