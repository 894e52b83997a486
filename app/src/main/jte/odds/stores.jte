@import peril.app.views.format.Percent
@import peril.app.views.odds.StoreOddsView
@param peril.odds.result.Forecast forecast
<table class="grid runs-out">
  <thead><tr><th scope="col">Store</th><th scope="col">Runs out</th><th scope="col">When</th></tr></thead>
  <tbody>
    @for(var store : forecast.stores())
      <tr><th scope="row">${StoreOddsView.label(store, forecast)}</th><td>${Percent.of(store.runsOut(), forecast)}</td><td>${StoreOddsView.when(store)}</td></tr>
    @endfor
  </tbody>
</table>
