@import peril.app.views.odds.ArrivalView
@import peril.app.views.odds.CrowdView
@import peril.app.views.odds.OddsText
@import peril.app.views.format.Percent
@import peril.odds.result.CreatureOdds
@import peril.odds.result.Crowd
@import peril.odds.result.Forecast
@param Subject.Heading heading
@param Forecast forecast
@param Unaided unaided
@param java.util.List<String> blocked
@param long now
@param boolean toArrival
!{boolean several = forecast.members().size() > 1;}
@template.odds.heading(heading = heading, caveats = forecast.caveats())
<p class="quiet">${OddsText.method(forecast)}</p>
@for(String step : blocked)<p class="caveat">${step}</p>@endfor
@template.odds.unaided(unaided = unaided)
@if(several && !forecast.atRisk().isEmpty())
  <p class="lede">The chance that anyone${forecast.caveats().deadAtStart().isEmpty() ? "" : " else"} dies${toArrival && forecast.arrivals().size() == 1 ? " " + ArrivalView.before(forecast.arrivals().get(0)) : ""} is <b>${Percent.of(forecast.anyoneDies(), forecast)}</b>. Mean deaths: <b>${OddsText.meanDeaths(forecast)}</b>.</p>
  !{var lost = Casualties.listed(forecast);}
  @if(!lost.isEmpty())
    <dl class="figures lost">@for(var count : lost.entrySet())@template.odds.figure(label = count.getKey(), chance = count.getValue(), forecast = forecast)@endfor</dl>
  @endif
@endif
@for(var arrival : forecast.arrivals())
  <dl class="figures arrival">
    @template.odds.figure(label = ArrivalView.label(arrival), chance = arrival.chance(), forecast = forecast)
    @if(arrival.chance() > 0)
      @template.odds.figure(label = "With everyone alive", chance = arrival.withEveryone(), forecast = forecast)
      <div><dt>When</dt><dd>${ArrivalView.onDays(arrival, now)} <small>in eight cases of ten, or more</small></dd></div>
    @endif
  </dl>
@endfor
@if(!forecast.stores().isEmpty())@template.odds.stores(forecast = forecast)@endif
@for(Crowd crowd : forecast.crowds())
  <section class="forecast panel among">
    <h3>${CrowdView.heading(crowd)}</h3>
    <dl class="figures">
      @for(var total : Casualties.totals(crowd).entrySet())<div><dt>${total.getKey()}</dt><dd>${Percent.decimal(total.getValue(), 1)} <small>people, on average</small></dd></div>@endfor
    </dl>
  </section>
@endfor
!{var charts = Casualties.charts(forecast);}
@if(!charts.isEmpty())<div class="charts">@for(Chart chart : charts)@template.odds.chart(chart = chart)@endfor</div>@endif
@for(CreatureOdds odds : forecast.listed())
  <section class="forecast ${several ? "panel among" : ""}">
    <h3>${odds.name()}</h3>
    @if(forecast.caveats().deadAtStart().contains(odds.name()))
      <p class="quiet">Dead already.</p>
    @elseif(forecast.isLeftOut(odds))
      <p class="quiet">Left out.</p>
    @else
      @template.odds.figures(odds = odds, forecast = forecast, chartsOpen = !several)
    @endif
  </section>
@endfor
