@import peril.group.Supply
@import peril.app.web.layout.ShownGroup
@import peril.app.web.http.Html
@param ShownGroup group
@param Supply supply
@if(!supply.plenty())
  !{String address = Html.link("store", "group", group.name(), "thing", supply.thing()); String thing = StoresView.name(supply.thing());}
  <span class="count">
    <button class="small" form="act" formaction="${address}" data-repeats data-stays disabled="${supply.count() == 0}" aria-label="Less ${thing}">−</button>
    <button class="small" form="act" formaction="${address}" name="more" value="yes" data-repeats data-stays aria-label="More ${thing}">+</button>
  </span>
@endif
