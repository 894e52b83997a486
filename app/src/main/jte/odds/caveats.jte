@import peril.app.views.odds.CaveatsView
@import peril.app.web.http.FormLabels
@param peril.odds.result.Caveats caveats
@for(String caveat : CaveatsView.lines(caveats, FormLabels.NONE::say))<p class="caveat">${caveat}</p>@endfor
