@import peril.app.web.http.Html
@import peril.app.views.PlayerView
@import peril.app.views.SheetView
@param PlayerView view
@param java.util.Optional<peril.app.campaign.AllowedActs> acts
!{SheetView sheet = view.sheet(); String alarm = peril.app.web.layout.SheetWords.alarm(sheet);}
@template.player.top(view = view)
<div id="sheet">
  @if(!view.turn().isEmpty())
    !{boolean own = view.turn().equals(sheet.name());}
    <p id="turn" class="panel turn ${own ? "prompt" : ""}" role="status">${own ? "Your turn" : view.turn() + "'s turn"}</p>
  @endif
  <section id="health" class="panel ${alarm.isEmpty() ? "" : "urgent"}" aria-label="Hit points">
    <div class="health">
      <p class="big">${sheet.hp()}<small> / ${sheet.maxHp()} hp@if(sheet.temporaryHp() > 0), +${sheet.temporaryHp()} temporary@endif@if(sheet.nonlethal() > 0), ${sheet.nonlethal()} nonlethal@endif@if(sheet.maximumLost() > 0), maximum down ${sheet.maximumLost()}@endif</small></p>
      @if(!alarm.isEmpty())<span class="badge alarm">${alarm}</span>@endif
    </div>
    @template.layout.bar(part = sheet.hp(), whole = sheet.maxHp())
    @if(!sheet.rest().resting().isEmpty())<p><b>${peril.text.English.capital(sheet.rest().resting())}</b></p>@endif
    @if(!sheet.counts().isEmpty())<p>@template.layout.counts(sheet = sheet)</p>@endif
  </section>
  @if(acts.isPresent())@template.player.acts(acts = acts.get(), rest = sheet.rest())@endif
  @if(!view.afflictions().isEmpty() || !sheet.conditions().isEmpty())
    <section id="afflictions" class="panel">
      <h2 class="label">What ails you</h2>
      <ul class="list">
        @if(!view.afflictions().isEmpty())<li class="actions">@for(var affliction : view.afflictions())<b class="ill">${peril.text.English.capital(affliction.say())}</b> @endfor</li>@endif
        @for(String symptoms : view.symptoms())<li><i>${symptoms}</i></li>@endfor
        @for(var effect : sheet.conditions())<li><b class="effect">${Html.label(effect.name())}</b> @if(effect.hasPips())<span class="count">@template.layout.pips(filled = effect.value(), of = effect.most())</span>@endif ${effect.numbers()} <small>${effect.text()}</small></li>@endfor
      </ul>
    </section>
  @endif
  @if(!view.road().isEmpty() || !view.weather().isEmpty() || !view.stores().isEmpty())
    <section id="journey" class="panel">
      <h2 class="label">On the road</h2>
      <ul class="list">
        @if(!view.road().isEmpty())<li>${view.road()}</li>@endif
        @if(!view.weather().isEmpty())<li>${view.weather()}</li>@endif
        @if(!view.stores().isEmpty())<li class="actions">@for(String store : view.stores())<b class="ill">${store}</b> @endfor</li>@endif
      </ul>
    </section>
  @endif
  <section id="figures" class="panel" aria-label="Sheet">
    @template.layout.figures(sheet = sheet)
    @template.layout.belongings(sheet = sheet)
  </section>
  @if(!view.lights().isEmpty() || !view.stocks().isEmpty())
    <section id="lights" class="panel">
      <h2 class="label">${view.lights().isEmpty() ? "Carried" : "Lights"}</h2>
      <ul class="list">
        @for(PlayerView.Light light : view.lights())
          <li class="lamp">${light.bearer()}'s ${light.name()} <span>${light.burning() ? "burning, " + light.radius() : "out"}</span></li>
        @endfor
        @if(!view.stocks().isEmpty())<li><span>In your pack: ${String.join(", ", view.stocks())}</span></li>@endif
      </ul>
    </section>
  @endif
  @template.player.log(lines = view.log())
</div>
