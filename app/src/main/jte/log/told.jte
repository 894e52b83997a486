@import peril.play.Event
@import peril.units.Clock
@param java.util.List<Event> lines
<div class="entry">
  @for(Event line : lines)
    <p class="day"><time>${Clock.say(line.at())}</time><span><b>${line.who()}</b> ${line.text()}</span></p>
  @endfor
</div>
