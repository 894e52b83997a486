@import peril.app.views.odds.CaveatsView
@import peril.app.web.http.FormWording
@param peril.odds.result.Caveats caveats
@for(String caveat : CaveatsView.lines(caveats))<p class="caveat">${FormWording.of(caveat)}</p>@endfor
