@import peril.app.web.http.Html
@import peril.app.views.GmView
@import peril.app.views.SheetView
@import peril.dice.Secrecy
@param PartyRow person
!{SheetView sheet = person.sheetView();}
<article id="${Html.link("row", "who", person.name())}" class="panel party-row ${person.mood()}" aria-label="${person.name()}">
  <label class="pick"><input type="checkbox" name="who" value="${person.name()}" aria-label="Pick ${person.name()}"></label>
  <div class="who">
    <h2><button type="button" class="plain ${person.name().length() > 10 ? "long" : ""}" data-open="${Html.link("person", "who", person.name())}">${person.name()}</button></h2>
    @if(!person.alarm().isEmpty())<span class="badge ${person.isGone() ? "" : "alarm"}">${person.alarm()}</span>@endif
  </div>
  <div class="hp">
    <p class="big ${sheet.maxHp() > 99 ? "long" : ""}">${sheet.hp()}<small> / ${sheet.maxHp()}<span class="unseen"> hit points</span></small></p>
    @template.layout.bar(part = sheet.hp(), whole = sheet.maxHp())
    @if(sheet.temporaryHp() > 0)<p class="temporary">+${sheet.temporaryHp()} temporary</p>@endif
    @if(sheet.nonlethal() > 0)<p class="temporary">${sheet.nonlethal()} nonlethal</p>@endif
    @if(sheet.maximumLost() > 0)<p class="temporary">maximum down ${sheet.maximumLost()}</p>@endif
  </div>
  <dl class="scores">
    @for(SheetView.Figure figure : person.scores())
      <div class="${figure.now() < figure.full() ? "harmed" : null}">
        <dt class="label">${figure.brief()}</dt>
        <dd>${figure.say()}@if(figure.now() != figure.full() && sheet.abilities().contains(figure))<small>/${figure.full()}</small>@endif</dd>
      </div>
    @endfor
  </dl>
  <ul class="chips">
    @for(PartyRow.Chip chip : person.chips())
      @if(chip.isNameless())
        <li><b>${chip.name()}</b></li>
      @else
        <li class="chip ${chip.hazard().secrecy() == Secrecy.NAMED ? "" : "unknown"}">
          <button type="button" data-open="${Html.link("running-hazard", "who", person.name(), "HAZARD", chip.hazard().id())}">@template.table.chip(chip = chip)</button>
        </li>
      @endif
    @endfor
    @if(person.wantsAid())<li><button class="small primary" form="act" name="line" value="aid ${peril.script.syntax.Words.quote(person.name())}" title="The most skilled at hand tries each round">Give first aid</button></li>@endif
    @for(GmView.Contagion contagion : person.contagious())
      <li><button class="small plain link" form="act" name="line" value="${contagion.line()}">Expose the others@if(person.contagious().size() > 1) to ${contagion.hazard().replace('-', ' ')}@endif</button></li>
    @endfor
    @if(!sheet.rest().resting().isEmpty() || sheet.rest().showsDice())
      <li class="effects">
        @if(!sheet.rest().resting().isEmpty())<span><b>${peril.text.English.capital(sheet.rest().resting())}</b></span>@endif
        @if(sheet.rest().showsDice())<span>Hit Dice ${sheet.rest().dice()}</span>@endif
      </li>
    @endif
    @if(!person.isGone() && !(sheet.conditions().isEmpty() && person.harmed().isEmpty() && sheet.routine().isEmpty() && sheet.bonuses().isEmpty()))
      <li class="effects">
        @for(SheetView.Figure figure : person.harmed())<span><b>${figure.label()} ${figure.now()}</b>/${figure.full()}</span> @endfor
        @template.layout.counts(sheet = sheet)
        @for(var effect : sheet.conditions())
          @if(effect.most() > 0)
            @template.table.level(who = person.name(), condition = effect)
          @else
            <span title="${effect.text()}"><b>${Html.label(effect.name())}</b> ${effect.numbers()}</span>
          @endif
        @endfor
        @for(String bonus : sheet.bonuses())<span>${bonus}</span> @endfor
        <span title="${sheet.routine()}">${sheet.briefRoutine()}</span>
      </li>
    @endif
  </ul>
  @if(person.risk() != null)
    @template.table.risk(who = person.name(), risk = person.risk())
  @endif
</article>
