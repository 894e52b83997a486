@import peril.app.views.DueEvent
@param java.util.List<DueEvent> due
<ol class="due">
  @for(DueEvent coming : due)
    <li>
      <span class="when" title="${coming.turn() == null ? null : coming.turn().toString()}">${TableScreen.brief(coming)}</span>
      <span><b>${coming.who()}</b> ${coming.brief()}</span>
      <span class="needs" title="${coming.criticals()}">${coming.needs()}</span>
    </li>
  @else
    <li class="quiet"><span></span>Nothing is due.</li>
  @endfor
</ol>
