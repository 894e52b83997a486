@import peril.app.views.odds.ArrivalView
@import peril.app.views.odds.EstimateView
@import peril.app.web.http.Html
@import peril.odds.result.Estimate
@param TrekTuning tuning
@param long revision
!{var fright = tuning.fright(); var best = tuning.best().orElse(null);}
<header class="question"><h2>${tuning.variable().title()}</h2></header>
<p class="lede" role="status">
  @if(best != null)
    The most frightening that is still fair is <b>${best.value().title()}</b>. ${fright.title()}, for anyone: <b>${EstimateView.brief(fright, best.fright())}</b>.
    That anyone dies: <b>${EstimateView.brief(fright, best.death())}</b>.
  @elseif(tuning.rows().stream().noneMatch(tuning::isFair))
    None of these is fair. Change something else, or allow more deaths.
  @else
    None of these that is fair is frightening at all. Change something else, or put weather or encounters on a leg.
  @endif
</p>
<table class="grid remedies">
  <caption class="unseen">The odds with each</caption>
  <thead><tr><th scope="col">With</th><th scope="col">Frightening</th><th scope="col">Anyone dies</th><th scope="col">Days to arrive</th><td></td><td></td></tr></thead>
  <tbody>
    @for(TrekTuning.Result row : tuning.rows())
      !{var value = row.value(); var arrival = row.arrival();}
      <tr>
        <th scope="row">${value.title()}</th>
        <td class="figure">${EstimateView.brief(fright, row.fright())}</td>
        <td class="figure">${EstimateView.brief(fright, row.death())}</td>
        <td>${arrival == null ? "" : ArrivalView.days(arrival)}</td>
        <td class="quiet">@if(row.equals(best))<span class="badge">Best</span>@elseif(!tuning.isFair(row))Too deadly@endif</td>
        <td>
          @if(value.lines().isEmpty())As it is
          @else<button id="${Html.link("make", "it", value.title())}" class="${row.equals(best) ? "primary" : null}" form="act" formaction="${Html.link("play-plan", "at", revision, "name", "the tuned trek")}" name="lines" value="${value.lines()}" aria-label="Make it so: ${value.title()}">Make it so</button>@endif
        </td>
      </tr>
    @endfor
  </tbody>
</table>
<p class="quiet">${EstimateView.method(fright, tuning.estimates())}</p>
@template.odds.caveats(caveats = Estimate.caveats(tuning.estimates()))
