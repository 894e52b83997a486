@import peril.app.views.RouteView
@import peril.text.English
@param RouteView route
!{var pace = route.legs().stream().filter(leg -> leg.ends().isPresent()).findFirst();}
<p><b>${route.arrived() ? route.progress() : route.outlook()}</b> ${pace.map(leg -> "On this leg they make " + English.decimal(Math.round(100 * leg.milesAnHour()) / 100.0) + " mph.").orElse("")}</p>
@for(RouteView.Shortfall lack : route.shortfalls())<p class="caveat">${RoadStrip.say(lack)}</p>@endfor
