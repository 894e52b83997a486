@import peril.app.web.layout.GmPage
@import peril.creature.GameSystem
@import peril.games.Games
@import peril.pack.Catalog
@param GmPage.Frame frame
@param Cards content
@template.layout.page(frame = frame, content = @`
  <form class="sheet catalogue" method="post" data-preview="hazards" data-eager data-in-address data-follows="packs" autocomplete="off" novalidate>
    <header>
      <h1>Hazards</h1>
      <input class="search" type="search" name="q" value="${content.search()}" aria-label="Search the hazards" placeholder="Search by name, kind, route, effect or symptom">
      <div class="actions">
        <select name="system" aria-label="Game">
          <option value="">This table's</option>
          @for(GameSystem game : Games.played())<option value="${game.id()}" selected="${game.id().equals(content.system())}">${game.title()}</option>@endfor
          <option value="${Catalog.ALL}" selected="${Catalog.ALL.equals(content.system())}">Every game</option>
        </select>
        <a class="button primary" href="new-hazard">New hazard</a>
        @if(content.offersPasting())<button type="button" data-open="paste-affliction">Paste an affliction</button>@endif
        <button type="button" data-open="ask?verb=pack">Load a pack</button>
        <button type="button" data-print><span class="none-picked">Print these cards</span><span class="some-picked">Print the picked cards</span></button>
        <a class="some-picked" href="hazards?pick=" data-keeps-address>Unpick all</a>
      </div>
    </header>
    @template.hazards.packs(catalog = content.catalog())
    <div class="preview">@template.hazards.cards(cards = content)</div>
  </form>
`)
