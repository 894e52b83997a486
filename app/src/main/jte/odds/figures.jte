@import peril.app.views.format.Percent
@param peril.odds.result.CreatureOdds odds
@param peril.odds.result.Forecast forecast
@param boolean chartsOpen
<dl class="figures">
  @for(var chance : peril.app.views.odds.Headline.chances(odds).entrySet())@template.odds.figure(label = chance.getKey(), chance = chance.getValue(), forecast = forecast)@endfor
  @if(!odds.hp().isEmpty())<div><dt>Mean hit points</dt><dd>${Math.round(odds.meanHp())}</dd></div>@endif
  @if(odds.unresolved() > 1e-9)<div><dt>Unresolved</dt><dd>${Percent.of(odds.unresolved())}</dd></div>@endif
</dl>
!{var charts = Charts.of(odds);}
@if(!charts.isEmpty())
  <details open="${chartsOpen}">
    <summary>Charts</summary>
    <div class="charts">@for(Chart chart : charts)@template.odds.chart(chart = chart)@endfor</div>
  </details>
@endif
