@import peril.text.English
@param LightForm view
!{var lights = view.lights();}
@template.layout.dialogHead(title = "Who lights what?")
<form method="post" action="do" novalidate>
  <input type="hidden" name="verb" value="light">
  <div class="body">
    @template.forms.people(people = view.people())
    <fieldset class="cards-to-pick">
      <legend>Which light</legend>
      @for(var light : lights)
        !{boolean first = light.equals(lights.get(0));}
        <label>
          <input type="radio" name="LIGHT" value="${light.id()}" checked="${first}" autofocus="${first && view.people().boxes().stream().anyMatch(box -> box.ticked())}">
          <span><b>${English.capital(light.name())}</b> ${LightForm.reach(light)}. <small class="quiet">${view.mark(light)}</small> <em>${view.stock(light)}</em></span>
        </label>
      @endfor
    </fieldset>
    @if(!view.everyGames())@template.forms.otherGames(verb = "light", things = "lights", who = view.picked())@endif
    <div class="fields wide">@template.forms.input(input = view.timeLeft())</div>
  </div>
  @template.forms.confirm(label = "Light it")
</form>
