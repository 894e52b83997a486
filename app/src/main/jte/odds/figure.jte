@import peril.app.views.format.Percent
@param String label
@param double chance
@param peril.odds.result.Forecast forecast
!{var range = forecast.interval(chance);}
<div><dt>${label}</dt><dd>${Percent.of(chance)}@if(!forecast.isExact()) <small>(${Percent.of(range.low())} to ${Percent.of(range.high())})</small>@endif</dd></div>
