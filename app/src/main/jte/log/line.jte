@import peril.app.web.http.Html
@import peril.play.Event
@import peril.units.Clock
@param LogEntry.Line line
!{Event event = line.event(); String time = Clock.say(event.at());}
<details id="${line.id()}" class="log-line ${event.kind() == Event.Style.REMINDER ? "reminder" : ""}">
  <summary><time>${time}</time><span>@if(event.seen().isEmpty() && event.kind() == Event.Style.PLAY)<span class="badge">GM only</span> @endif<b>${event.who()}</b> ${event.kind() == Event.Style.REMINDER ? "Reminder: " : ""}${event.text()}</span></summary>
  <div class="more">
    @for(LoggedRoll roll : line.rolls())
      <p class="actions roll">
        <span>Roll ${roll.roll().number()}, ${roll.title()}: ${roll.result()}</span>
        <button type="button" class="small" data-open="${roll.link()}" data-focus="[name=shown]">It was really…</button>
        <button type="button" class="small" data-open="${roll.link()}" data-focus="[name=DICE]">Boost</button>
        <button class="small" form="act" name="line" value="reroll ${roll.roll().number()}">Reroll</button>
      </p>
    @endfor
    @if(!event.seen().equals(event.text()))<p class="rule">${event.seen().isEmpty() ? "No player is told of this." : "The player is told: " + event.seen()}</p>@endif
    @if(!event.cause().isEmpty())<div data-load="${Html.link("rule", "cause", event.cause(), "id", event.whoId())}" data-keep></div>@endif
  </div>
</details>
