@import java.util.List
@import peril.app.views.odds.ComparisonView
@import peril.app.views.odds.OddsText
@import peril.app.web.http.Html
@import peril.odds.result.Estimate
@import peril.odds.analysis.Comparison
@param Comparison comparison
@param List<Plans.Column> columns
@param long revision
@param Unaided unaided
!{var results = comparison.results();}
!{var best = comparison.best();}
!{var rows = ComparisonView.rows(comparison);}
!{String tradeOff = ComparisonView.tradeOff(comparison);}
@if(!tradeOff.isEmpty())<p class="lede trade-off">${tradeOff}</p>@endif
<table class="comparison">
  <caption class="unseen">The odds of each plan</caption>
  <thead>
    <tr>
      <td class="lede" role="status">${ComparisonView.verdict(comparison)} <small class="quiet">${ComparisonView.when(comparison)}</small></td>
      @for(Plans.Column column : columns)
        !{boolean marked = best.contains(results.get(column.index()));}
        <th scope="col" class="${marked && best.size() == 1 ? "best" : null}">
          <div>
            <b>${column.name()}</b>
            @if(marked)<span class="badge">${best.size() == 1 ? "Best" : "Too close to call"}</span>@endif
            @if(!column.plan().commands().isEmpty())
              <button id="play-${column.index()}" form="act" formaction="${Html.link("play-plan", "at", revision, "name", column.name())}" name="lines" value="${column.plan().commands()}" aria-label="Play this plan: ${column.name()}">Play this plan</button>
            @endif
          </div>
          @for(String step : column.plan().blocked(results.get(column.index()).forecast()))<p class="caveat">${step}</p>@endfor
        </th>
      @endfor
    </tr>
  </thead>
  <tbody>
    @for(ComparisonView.Figure row : rows)
      <tr>
        <th scope="row">${row.label()}</th>
        @for(int i = 0; i < results.size(); i++)<td class="${best.equals(List.of(results.get(i))) ? "best" : null}">${row.figures().get(i)}</td>@endfor
      </tr>
    @endfor
  </tbody>
  <tfoot><tr><td></td>@for(var result : results)<td>${OddsText.method(result.forecast())}</td>@endfor</tr></tfoot>
</table>
@template.odds.unaided(unaided = unaided)
@template.odds.caveats(caveats = Estimate.caveats(results.stream().map(Comparison.Result::estimate).toList()))
