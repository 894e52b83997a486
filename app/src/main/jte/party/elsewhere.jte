@import java.util.Optional
@import peril.app.web.http.PublicAddress
@param Optional<PublicAddress> last
@param boolean on
@template.layout.dialogHead(title = "Players elsewhere")
<form method="post" action="share-elsewhere">
  <div class="body">
    <p>For a game over a call. Run a tunnel or a reverse proxy that gives you an HTTPS address, and lead it to the port below, on 127.0.0.1. That port has the players' pages, and nothing of yours.</p>
    <div class="fields wide">
      <div class="field">
        <label for="share-url">The tunnel's address</label>
        <input id="share-url" type="text" name="url" value="${last.map(PublicAddress::origin).orElse("")}" placeholder="https://table.example.org" autocomplete="off" autocapitalize="off" spellcheck="false">
      </div>
      <div class="field">
        <label for="share-port">The port that it leads to</label>
        <input id="share-port" type="text" name="port" value="${last.map(PublicAddress::port).orElse(PublicAddress.USUAL_PORT)}" inputmode="numeric" autocomplete="off">
      </div>
    </div>
    @if(!on)<p class="quiet">Links that were for this network are replaced, as they could have been overheard. Send every player their new one.</p>@endif
  </div>
  <footer>
    <p class="refusal" role="alert"></p>
    @if(on)<button form="act" formaction="stop-elsewhere">Shut them out</button>@endif
    <button class="primary">${on ? "Change" : "Let them in"}</button>
  </footer>
</form>
