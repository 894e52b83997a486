@import peril.app.web.http.Sharing
@param Sharing sharing
@param boolean mayChange
!{boolean shared = sharing.address().shared(); var hosts = sharing.onLocalNetwork();}
<section id="sharing" class="panel sharing" aria-label="Players' phones">
  <p>
    <span class="label">Players' phones</span>
    @if(sharing.elsewhere().isPresent())
      Players anywhere can join at <code>${sharing.forPlayers()}</code>, once your tunnel leads to port ${sharing.elsewhere().get().port()}.
    @elseif(shared && hosts.get(0).equals(peril.app.web.http.Address.LOOPBACK))
      The table is shared, but it is on no network that a phone can reach.
    @elseif(shared)
      Phones on this network can join at <code>${hosts.get(0)}</code>. Have each player scan their code.
    @else
      The players' links work on this computer alone.
    @endif
  </p>
  @if(mayChange)
    <div class="actions">
      <button form="act" formaction="share" name="shared" value="${shared ? "no" : "yes"}">${shared ? "Stop sharing on this network" : "Share on this network"}</button>
      <button type="button" data-open="elsewhere">Players elsewhere</button>
    </div>
    @if(sharing.elsewhere().isEmpty() && hosts.size() > 1)
      <div class="actions quiet">
        If a phone cannot connect, try another of this computer's addresses:
        @for(String host : hosts.subList(1, hosts.size()))<button class="small" form="act" formaction="share-address" name="address" value="${host}">${host}</button>@endfor
      </div>
    @endif
  @endif
</section>
