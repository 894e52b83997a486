@param RoadStrip strip
@param boolean waiting
!{var route = strip.route(); var known = strip.known();}
<section id="road" class="road panel" aria-label="The road">
  @if(route == null)
    <p class="bound">${known.say()}</p>
  @else
    @template.road.map(route = route)
    <div class="facts">
      @template.road.fact(fact = strip.arrival(route), opens = "ask?verb=route")
      @for(RoadStrip.Fact store : strip.stores(route))@template.road.fact(fact = store, opens = "stores")@endfor
      @if(strip.wantsOdds())@template.road.fact(fact = strip.everyone(), opens = "road-remedies")@endif
    </div>
  @endif
  @if(!strip.group().living().isEmpty())
    <div class="actions">
      @if(strip.isMarching())
        <button type="button" data-open="ask?verb=march" disabled="${waiting}" title="${route == null ? null : route.march()}">How they march</button>
        <button class="primary" form="act" name="line" value="${strip.line()}" data-key="w" disabled="${waiting}">${strip.press()} <kbd>W</kbd></button>
      @elseif(!known.arrived())
        <button type="button" class="primary" data-open="ask?verb=march" data-key="w" disabled="${waiting}">Set out <kbd>W</kbd></button>
      @elseif(route != null)
        <button type="button" data-open="ask?verb=route" disabled="${waiting}">Go further</button>
        <button form="act" name="line" value="route ${strip.group().word()} --clear" disabled="${waiting}">End the journey</button>
      @endif
    </div>
  @endif
</section>
