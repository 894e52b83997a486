@import peril.app.views.RouteView
@param RouteView route
!{RouteMap map = RouteMap.of(route);}
<button type="button" class="plain map" data-open="ask?verb=route" aria-label="The route: ${route.progress()}" title="${route.progress()} Press to change the route.">
  <svg aria-hidden="true">
    @for(RouteMap.Stretch each : map.legs())
      <line class="leg ${each.leg().road() ? "by-road" : ""}" x1="${each.from()}" x2="${each.to()}" y1="22" y2="22"/>
      <foreignObject x="${each.from()}" y="27" width="${each.width()}" height="16"><span>${each.caption()}</span></foreignObject>
      @if(!each.leg().to().isEmpty())<foreignObject x="${each.nameFrom()}" y="0" width="${each.nameWidth()}" height="17"><b>${each.leg().to()}</b></foreignObject>@endif
    @endfor
    <line class="done" x1="0" x2="${map.here()}" y1="22" y2="22"/>
    @for(RouteMap.Stretch each : map.legs())<circle class="end" cx="${each.to()}" cy="22" r="${each.leg().to().isEmpty() ? "2.5" : "4"}"/>@endfor
    <circle class="here" cx="${map.here()}" cy="22" r="6"/>
  </svg>
</button>
