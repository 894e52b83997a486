@import peril.play.Event
@param java.util.List<Event> lines
@for(Event line : lines)
  <p><b>${line.who()}</b> ${line.kind() == Event.Style.REMINDER ? "Reminder: " : ""}${line.text()}</p>
@endfor
