@import peril.app.views.Percent
@import peril.character.Status
@import peril.odds.Forecast
@import peril.odds.Prospect
@param Forecast forecast
@if(forecast.prospects().size() > 1)<p class="lede">The chance that anyone dies is <b>${Percent.of(forecast.anyoneDies(), forecast)}</b>.</p>@endif
@for(Prospect prospect : forecast.prospects())
  <section class="prospect ${forecast.prospects().size() > 1 ? "panel among" : ""}">
    <h2>${prospect.name()} <small>${forecast.isExact() ? "exact odds" : "too large to work out exactly: sampled from " + forecast.trials() + " trials"}</small></h2>
    <dl class="figures">
      <div><dt>${prospect.isObject() ? "Destroyed" : "Dead"}</dt><dd>${Percent.of(prospect.dead())}</dd></div>
      @if(!prospect.isObject())
        @if(prospect.chance(Status.DOWN) > 0)<div><dt>Down</dt><dd>${Percent.of(prospect.chance(Status.DOWN))}</dd></div>@endif
        <div><dt>Dying or helpless</dt><dd>${Percent.of(prospect.helpless())}</dd></div>
        <div><dt>Lasting drain</dt><dd>${Percent.of(prospect.drained())}</dd></div>
      @endif
      <div><dt>Mean hit points</dt><dd>${Math.round(prospect.meanHp())}</dd></div>
      @if(prospect.unresolved() > 1e-9)<div><dt>Unresolved</dt><dd>${Percent.of(prospect.unresolved())}</dd></div>@endif
    </dl>
    <details open="${forecast.prospects().size() == 1}">
      <summary>Charts</summary>
      <div class="charts">
        @for(Chart chart : Charts.of(prospect))@template.chart(chart = chart)@endfor
      </div>
    </details>
  </section>
@endfor
