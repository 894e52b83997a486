@import peril.app.web.forms.Input
@param CampForm view
!{WeatherView weather = view.weather();}
@template.layout.dialogHead(title = "A camp for " + weather.group().title())
<form method="post" action="do" novalidate>
  <input type="hidden" name="verb" value="shelter">
  <div class="body">
    @if(!weather.shelters().isEmpty())
      <ul class="orders" aria-label="Shelters">
        @for(var shelter : weather.shelters())
          <li>
            <span>${weather.isForAll(shelter) ? "They have" : "Some of them have"} ${shelter.toString()}.</span>
            <button class="small" form="act" name="line" value="${weather.breaking(shelter.hours())}" data-stays>Break camp<span class="unseen">: ${shelter.toString()}</span></button>
          </li>
        @endfor
      </ul>
      <p class="quiet">Another shelter adds to these. Where two overlap, the better counts.</p>
    @endif
    @template.forms.people(people = view.people())
    <div class="fields">@for(Input input : view.inputs())@template.forms.input(input = input)@endfor</div>
  </div>
  @template.forms.confirm(label = "Make camp")
</form>
