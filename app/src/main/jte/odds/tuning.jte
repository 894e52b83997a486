@import peril.app.views.odds.EstimateView
@import peril.app.views.odds.SweepView
@import peril.app.views.odds.TuningView
@import peril.app.web.http.Html
@import peril.odds.analysis.Goal
@import peril.odds.analysis.Sweep
@import peril.odds.analysis.Tuning
@param Subject.Heading heading
@param Tuning tuning
!{String varied = tuning.axis().name().equals("who") ? "" : Html.label(tuning.axis().name()) + " ";}
!{String wanted = SweepView.figure(tuning.outcome(), tuning.wanted());}
!{String figure = EstimateView.full(tuning.outcome(), tuning.best().estimate());}
!{String value = varied + tuning.best().values().get(0);}
!{Goal.Aim kind = tuning.goal().kind();}
!{var tied = tuning.tooClose();}
@template.odds.heading(heading = heading, caveats = tuning.caveats())
@if(!tuning.reached())
  <p class="lede">${tuning.title()}. ${TuningView.verdict(tuning, varied)}</p>
@else
  <p class="lede">${tuning.title()}:
    @if(kind == Goal.Aim.NEAREST)the nearest to ${wanted} is <b>${figure}</b>, at <b>${value}</b>.
    @elseif(kind == Goal.Aim.AT_MOST)<b>${value}</b> keeps it within ${wanted}, at <b>${figure}</b>.
    @elseif(tied.isEmpty())<b>${value}</b> is best, at <b>${figure}</b>.
    @else it is <b>too close to call</b> between the ${tied.size() + 1} that are marked.
    @endif
  </p>
  <dl class="figures neighbours">
    @for(Sweep.Cell cell : tuning.around())
      !{boolean marked = cell.equals(tuning.best()) || tied.contains(cell);}
      <div class="${marked ? "best" : null}">
        <dt>${varied}${cell.values().get(0)}${!marked ? "" : kind != Goal.Aim.LEAST ? ", nearest" : tied.isEmpty() ? ", best" : ", too close"}</dt>
        <dd>${EstimateView.brief(tuning.outcome(), cell.estimate())}</dd>
      </div>
    @endfor
  </dl>
@endif
<p class="quiet">${EstimateView.method(tuning.outcome(), tuning.estimates())}</p>
