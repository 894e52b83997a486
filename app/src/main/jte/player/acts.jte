@import peril.app.campaign.AllowedActs
@import peril.app.campaign.PlayerAct
@import peril.text.English
@param AllowedActs acts
@param peril.app.views.RestView rest
@if(acts.hitDie())
  <form id="hit-die" class="panel prompt" data-act>
    <p>The rest is over. You have <b>${rest.dice()}</b>.</p>
    <button class="primary" name="act" value="hit-die">Spend a Hit Die</button>
  </form>
@endif
<form id="pad" class="panel" data-act aria-label="Change your hit points" novalidate>
  <%-- Enter in a field presses a form's first button, which might be the wrong one. --%>
  <button hidden disabled></button>
  <div class="amount">
    <input type="text" name="amount" inputmode="none" autocomplete="off" placeholder="How much?" aria-label="How much">
    <button type="button" data-digit="" data-repeats>Clear</button>
  </div>
  <div class="faces">@for(int key = 1; key <= 10; key++)<button type="button" data-digit="${key % 10}" data-repeats>${key % 10}</button>@endfor</div>
  @if(!acts.damageTypes().isEmpty() || acts.criticalHits())
    <div class="blow">
      @if(!acts.damageTypes().isEmpty())
        <select name="type" aria-label="Type of damage">
          <option value="">No damage type</option>
          @for(var type : acts.damageTypes())@if(!type.defense().isEmpty())<option value="${type.name()}">${English.capital(type.name())} (${type.defense()})</option>@endif@endfor
          @for(var type : acts.damageTypes())@if(type.defense().isEmpty())<option value="${type.name()}">${English.capital(type.name())}</option>@endif@endfor
        </select>
      @endif
      @if(acts.criticalHits())<label class="check"><input type="checkbox" name="critical" value="yes"> Critical hit</label>@endif
    </div>
  @endif
  <div class="verbs">
    <button name="act" value="temporary" title="Temporary hit points">Temp HP</button>
    <button class="mend" name="act" value="heal">Heal</button>
    <button class="hurt" name="act" value="damage">Damage</button>
  </div>
</form>
@if(!acts.items().isEmpty())
  <section id="usable" class="panel">
    <h2 class="label">Use on yourself</h2>
    @for(AllowedActs.Usable item : acts.items())
      <details id="use-${item.id()}">
        <summary>${English.capital(item.name())} <span>x${item.count()}</span></summary>
        <form data-act>
          <input type="hidden" name="act" value="use">
          <input type="hidden" name="item" value="${item.id()}">
          @if(item.takesModifier())
            <p>Use it, adding this to the healing:</p>
            <div class="faces">@for(int added = 0; added <= PlayerAct.MOST_ADDED; added++)<button name="added" value="${added}">+${added}</button>@endfor</div>
          @else
            <button class="primary">Use one</button>
          @endif
        </form>
      </details>
    @endfor
  </section>
@endif
