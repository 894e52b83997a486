@import peril.text.English
@import peril.app.web.forms.Input
@param MoveForm view
@template.layout.dialogHead(title = "Move people from " + view.group().title())
<form method="post" action="do" novalidate>
  <input type="hidden" name="verb" value="move">
  <div class="body">
    @template.forms.people(people = view.people())
    !{var stores = new StoresView(view.group());}
    @for(var supply : stores.all())
      @if(!stores.carriers(supply).isEmpty())<p class="quiet">Who has the ${StoresView.name(supply.thing())}: <b>${stores.carriers(supply)}</b></p>@endif
    @endfor
    <div class="fields single">@template.forms.input(input = Input.text("GROUP", "To", java.util.List.of()).hinting("A new name makes a new group, with this one's weather and camp. They take what they carry, and their share of the common food and water."))</div>
    <ul class="choices settings">
      @for(String name : view.elsewhere())<li><button type="button" data-fills="GROUP" value="${name}" aria-pressed="false">${English.capital(name)}</button></li>@endfor
    </ul>
  </div>
  @template.forms.confirm(label = "Move")
</form>
