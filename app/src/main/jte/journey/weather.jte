@import peril.hazard.Climate
@import peril.script.syntax.Words
@import peril.app.web.forms.Input
@import peril.app.web.layout.ShownGroup
@import peril.app.web.http.Html
@param WeatherView view
!{ShownGroup group = view.group();}
@template.layout.dialogHead(title = "The weather for " + group.title())
<form method="post" action="do" novalidate>
  <input type="hidden" name="verb" value="weather">
  <input type="hidden" name="GROUP" value="${group.name()}">
  <div class="body">
    <ul class="tasks settings">
      @for(Climate climate : view.climates())
        <li><button form="act" name="line" value="weather ${group.word()} ${Words.quote(climate.id())}" aria-pressed="${Boolean.toString(view.isIn(climate))}"><b>${Html.label(climate.id())}</b> ${climate.toString()}</button></li>
      @endfor
      @if(group.group().climate() != null)<li><button form="act" name="line" value="weather ${group.word()} --stop"><b>No weather</b> Indoors, or too mild to matter.</button></li>@endif
    </ul>
    <h3 class="label">Or your own</h3>
    <div class="fields">@for(Input input : view.temperatures())@template.forms.input(input = input)@endfor</div>
  </div>
  @template.forms.confirm(label = "Set the weather")
</form>
