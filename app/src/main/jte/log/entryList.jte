@import peril.app.campaign.history.LogChunk
@import peril.app.views.console.Digest
@import peril.text.UserText
@param java.util.List<LogEntry> entries
@param boolean abridged
@for(LogEntry entry : entries)
  !{LogChunk first = entry.first();}
  <div id="command-${first.command()}-${first.line().hashCode()}" class="entry">
    <details class="log-command">
      <summary><span class="number">#${first.command()}</span> @if(!first.player().isEmpty())<b class="byline">${peril.text.English.capital(first.byline())}</b> @endif<code class="${UserText.word(first.mark())}">${first.line()}</code>@if(first.mark() != LogChunk.Mark.PLAYED) <span class="ruling">${UserText.word(first.mark())}</span>@endif</summary>
      <div class="more actions">
        <button type="button" class="small" data-open="amend?passage=${first.id()}">Amend</button>
        @if(first.mark() != LogChunk.Mark.STRUCK)<button class="small" form="act" name="line" value="strike ${first.command()}">Strike</button>@endif
      </div>
    </details>
    @for(LogEntry.Line line : entry.lines())@template.log.line(line = line)@endfor
    @for(Digest.Day day : entry.days())
      <p class="day"><time>Day ${day.day()}</time><span><b>${day.who()}</b> ${day.text()}</span></p>
    @endfor
    @if(abridged && entry.isAbridged())<a href="log?command=${first.command()}">Every roll of #${first.command()}</a>@endif
  </div>
@endfor
