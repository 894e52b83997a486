@import peril.units.Clock
@import peril.group.Census
@import peril.text.English
@import peril.text.UserText
@import peril.app.web.layout.Roster
@import peril.app.web.layout.ShownGroup
@param Roster roster
!{ShownGroup group = roster.group(); EpidemicCurve curve = EpidemicCurve.of(group); int meets = group.group().meets();}
<article id="crowd" class="panel crowd ${roster.list().isEmpty() ? "" : "opened"}" aria-label="${group.name()}">
  <div class="who">
    <h2>${English.capital(group.name())}</h2>
    @if(!group.hidesSecrets())<button type="button" class="small" data-open="ask?verb=mingle">${meets == 0 ? "Not mingling" : "Each meets " + meets}</button>@endif
  </div>
  @template.layout.totals(roster = roster)
  @if(!curve.isEmpty())
    <figure class="epidemic">
      <svg viewBox="0 0 ${EpidemicCurve.WIDTH} ${EpidemicCurve.HEIGHT}" preserveAspectRatio="none" role="img" aria-label="The ill, the down and the dead, day by day">
        @for(Census.Health layer : EpidemicCurve.layers())<path class="${UserText.word(layer)}" d="${curve.area(layer)}"/>@endfor
      </svg>
      <small class="most">${curve.most()}</small>
      <figcaption><small>Day ${Clock.day(curve.from())}</small><small>${curve.summary()}</small><small>Day ${Clock.day(curve.to())}</small></figcaption>
    </figure>
  @endif
</article>
