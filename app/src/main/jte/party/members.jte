@import peril.app.web.http.Html
@import peril.app.campaign.history.DiceMode
@import peril.app.views.GmView
@import peril.app.views.SheetView
@import peril.script.syntax.Words
@import peril.text.UserText
@import peril.creature.stats.Status
@param PartyPage members
!{var roster = members.roster();}
<div id="members" class="sheet" data-group="${roster.group().name()}">
  @template.layout.groupTabs(roster = roster)
  @if(roster.group().isCrowd())@template.layout.totals(roster = roster)@endif
  @template.layout.pager(roster = roster, closes = false)
  @if(roster.group().members().isEmpty())
    <p class="lede">Nobody is in the party yet.</p>
  @endif
  @template.party.sharing(sharing = members.sharing(), mayChange = !members.hidesSecrets())
  <div class="members">
    @for(GmView.Member row : members.party())
      !{SheetView sheet = row.sheetView(); String name = sheet.name(); String link = members.links().get(name);}
      <article id="${Html.link("member", "who", name)}" class="panel member" aria-label="${name}">
        <div>
          <h2>${name} <small>@if(sheet.status() != Status.UP)${UserText.word(sheet.status())}, @endif${sheet.hp()} of ${sheet.maxHp()} hit points</small></h2>
          @template.layout.figures(sheet = sheet)
          @template.layout.belongings(sheet = sheet)
          @if(!members.stocks(name).isEmpty())<p><span class="label">Carries</span> ${members.stocks(name)}</p>@endif
        </div>
        @if(members.codes().containsKey(link))
          !{Qr qr = members.codes().get(link);}
          <svg class="qr" viewBox="0 0 ${qr.side()} ${qr.side()}" role="img" aria-label="QR code of ${name}'s link" shape-rendering="crispEdges"><path d="${qr.path()}"/></svg>
        @endif
        <div class="actions hands" role="group" aria-label="What ${name}'s player rolls by hand">
          <span class="label">Player rolls</span>
          @for(DiceMode mode : DiceMode.values())
            <button class="small" form="act" name="line" value="dice ${Words.quote(name)} ${UserText.word(mode)}" aria-pressed="${Boolean.toString(mode == row.dice())}">${mode == DiceMode.AUTO ? "Nothing" : mode == DiceMode.SAVES ? "Saves" : "Everything"}</button>
          @endfor
        </div>
        <div class="actions">
          <button type="button" data-open="${Html.link("ask", "verb", "set", "who", name)}">Edit</button>
          <button type="button" data-open="${Html.link("person", "who", name)}">More</button>
          <a href="${link}" target="_blank" rel="noopener">Player's page</a>
          @if(members.sharing().reachesPhones())<button type="button" class="plain link" data-copy="${link}">Copy link</button>@endif
          <button class="plain link" form="act" formaction="revoke" name="who" value="${name}">Revoke link</button>
        </div>
      </article>
    @endfor
    @for(SheetView object : members.objects())
      <article class="panel member" aria-label="${object.name()}">
        <div>
          <h2>${object.name()} <small>${object.hp()} of ${object.maxHp()} hit points</small></h2>
          @template.layout.figures(sheet = object)
        </div>
        <div class="actions">
          <button type="button" data-open="${Html.link("ask", "verb", "set", "who", object.name())}">Edit</button>
          <button type="button" data-open="${Html.link("person", "who", object.name())}">More</button>
        </div>
      </article>
    @endfor
  </div>
  @if(!members.party().isEmpty())
    <h2>Hit points</h2>
    @template.party.hitPoints(players = members.playersKeepHitPoints())
  @endif
  <h2>House rules</h2>
  @template.party.houseRules(rules = members.rules())
</div>
