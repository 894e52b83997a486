@import peril.app.web.http.Html
@param String who
@param Risk risk
<p class="death ${risk.cssClass()}">
  <span class="unseen">If nothing changes:</span>
  @if(risk.isInDanger())
    <button type="button" data-open="${Html.link("remedies", "who", who)}" title="What would help ${who}?"><b>${risk.percent()}</b></button>
  @else
    <b>${risk.percent()}</b>
  @endif
  <small>${risk.caveat()}</small>
</p>
