@import peril.hazard.Climate
@import peril.group.Supply
@import peril.text.English
@import peril.units.Hours
@import peril.app.web.layout.ShownGroup
@import peril.app.web.http.Html
@param ShownGroup group
!{WeatherView weather = new WeatherView(group); StoresView stores = new StoresView(group); Climate today = group.group().today();}
!{var supplies = stores.onScreen(); int orders = group.world().journey().orders().size(); boolean camps = weather.offersCamp();}
@if(camps || !supplies.isEmpty() || orders > 0)
  <section id="journey" class="journey" aria-label="Journey">
    @if(today != null)
      <button type="button" class="plain weather" data-open="ask?verb=weather" title="Change the weather">
        <span class="${weather.isNight() ? null : "present"}">day <b>${WeatherView.degrees(today.day())}</b></span>
        <span class="${weather.isNight() ? "present" : null}">night <b>${WeatherView.degrees(today.night())}</b></span>
      </button>
    @endif
    @for(var daily : weather.dailies())
      <button type="button" class="${weather.isIn(daily) ? "on" : null}" data-open="ask?verb=shelter">${weather.say(daily)}</button>
    @endfor
    @if(weather.isInCamp())
      <button class="on" form="act" name="line" value="${weather.breaking(Hours.ALL_DAY)}" data-key="m">Break camp <kbd>M</kbd></button>
    @elseif(camps)
      <button form="act" name="line" value="shelter ${group.who()}" data-key="m">Make camp <kbd>M</kbd></button>
    @endif
    @for(Supply supply : supplies)
      <span id="${Html.link("store", "thing", supply.thing())}" class="store ${StoresView.isLow(supply) ? "low" : ""}">
        <button type="button" class="plain" data-open="${stores.isItem(supply) ? Html.link("ask", "verb", "use", "ITEM", supply.thing()) : Html.link("stores", "thing", supply.thing())}">${StoresView.name(supply.thing())}: <b>${supply.say()}</b></button>
        @template.journey.moreOrFewer(group = group, supply = supply)
      </span>
    @endfor
    <span class="actions">
      <button type="button" class="plain small link" data-open="stores">Stores</button>
      @if(!group.hidesSecrets())<button type="button" class="plain small link" data-open="ask?verb=orders">${orders == 0 ? "Orders" : English.counted(orders, "order")}</button>@endif
    </span>
  </section>
@endif
