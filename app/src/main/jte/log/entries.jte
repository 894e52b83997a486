@param LogPage log
<div id="entries" class="log-entries">
  @if(!log.told().isEmpty())
    <div class="panel">@template.log.told(lines = log.told())</div>
  @elseif(log.entries().isEmpty())
    <p class="lede">Nothing has happened yet.</p>
  @else
    <div class="panel">@template.log.entryList(entries = log.entries(), abridged = false)</div>
  @endif
  @if(!log.earlier().isEmpty())<p><a class="button" href="${log.earlier()}">Earlier</a></p>@endif
  @if(!log.abandoned().isEmpty())
    <details id="abandoned">
      <summary>Undone, and then written over</summary>
      @for(peril.app.campaign.history.AbandonedBranch each : log.abandoned())
        <p class="actions">
          <button class="small" form="act" name="line" value="recover ${each.number()}">Recover</button>
          <code>${String.join("; ", each.labels().subList(Math.max(0, each.labels().size() - 3), each.labels().size()))}</code>
        </p>
      @endfor
    </details>
  @endif
</div>
