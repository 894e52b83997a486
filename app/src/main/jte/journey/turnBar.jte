@import peril.app.web.layout.ShownGroup
@import peril.app.web.http.Html
@param ShownGroup group
@param boolean waiting
!{var turns = group.world().journey().turns();}
@if(turns != null)
  !{TurnBar bar = TurnBar.of(turns, group);}
  <section id="turns" class="turns" aria-label="Turns">
    <h2 class="label">Round ${bar.round()}</h2>
    <ol>
      @for(TurnBar.Place place : bar.places())
        <li aria-current="${place.current() ? "step" : null}">
          @if(place.elsewhere() && group.hidesSecrets())
            <span class="button small">${place.name()}</span>
          @else
            <button type="button" class="plain small ${place.dead() ? "dead" : ""}" data-open="${Html.link("person", "who", place.name())}">${place.name()}</button>
          @endif
        </li>
      @endfor
    </ol>
    <button class="primary" form="act" name="line" value="turn" data-key="n" disabled="${waiting}">Next turn <kbd>N</kbd></button>
    <button type="button" data-open="latecomer" data-focus="[name=pressed], [name=NAME]" data-key="+" disabled="${waiting}">Latecomer <kbd>+</kbd></button>
    <button form="act" name="line" value="turns --stop" disabled="${waiting}">End the fight</button>
  </section>
@endif
