@import peril.app.views.odds.ArrivalView
@import peril.app.views.odds.EstimateView
@import peril.odds.result.Estimate
@import peril.odds.analysis.Remedies
@param Remedies remedies
@param java.util.Map<String, CareOption> options
@param java.util.List<Estimate> estimates
!{var outcome = remedies.outcome(); var arrival = remedies.arrival();}
<p class="lede">${outcome.title()}${arrival == null ? "" : " " + ArrivalView.before(arrival)}${outcome.who().isEmpty() ? ", for anyone" : ""}, if nothing changes: <b>${EstimateView.brief(outcome, remedies.now())}</b></p>
@if(remedies.remedies().isEmpty())
  <p>Nothing more is at hand.</p>
@else
  <table class="grid remedies">
    <thead><tr><th scope="col">At hand</th><th scope="col">With it</th>@if(arrival != null)<th scope="col">They arrive</th>@endif<td></td><td></td></tr></thead>
    <tbody>
      @for(Remedies.Remedy remedy : remedies.remedies())
        !{CareOption thing = options.get(remedy.lines());}
        !{boolean helps = remedies.helps(remedy);}
        <tr>
          <th scope="row">${thing.title()} <small>${thing.note()}</small></th>
          <td class="figure">${EstimateView.brief(outcome, remedy.estimate())}</td>
          @if(arrival != null)<td>${ArrivalView.delay(remedies.daysLost(remedy), remedy.arrival())}</td>@endif
          <td class="quiet">${helps ? "" : remedy.estimate().differsFrom(remedies.now()) ? "Makes it worse" : remedy.estimate().isExact() ? "No help" : "No clear help"}</td>
          <td><button id="${peril.app.web.http.Html.link("do", "line", thing.line())}" class="${helps ? "primary" : null}" form="act" name="line" value="${thing.line()}" aria-label="Do it: ${thing.title()}">Do it</button></td>
        </tr>
      @endfor
    </tbody>
  </table>
@endif
<p class="quiet">${EstimateView.method(outcome, estimates)} Each is taken alone.@if(!outcome.who().isEmpty()) An item is listed once the group has some in store.@endif</p>
@template.odds.caveats(caveats = remedies.now().caveats())
