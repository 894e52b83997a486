@import peril.app.web.forms.Input
@param CampForm view
!{WeatherView weather = view.weather();}
@template.layout.dialogHead(title = "A camp for " + weather.group().title())
<form method="post" action="do" novalidate>
  <input type="hidden" name="verb" value="shelter">
  <div class="body">
    @if(weather.hasShelter())
      <p class="actions">
        ${weather.camp().map(camp -> "They have " + camp + ".").orElse("Some of them have shelter.")}
        <button form="act" name="line" value="shelter ${weather.group().who()} --stop">Break camp</button>
      </p>
    @endif
    @template.forms.people(people = view.people())
    <div class="fields">@for(Input input : view.inputs())@template.forms.input(input = input)@endfor</div>
  </div>
  @template.forms.confirm(label = "Make camp")
</form>
