@import peril.app.views.GmView
@import peril.script.syntax.Words
@param GmView view
@param String spare
@param boolean hidesSecrets
<section id="lamps" class="panel lamps" aria-label="Lights">
  <ul>
    @for(GmView.Lamp lamp : view.lights())
      <li>
        <span><b>${lamp.bearer()}</b>'s ${lamp.name()}</span>
        <span>@if(!hidesSecrets)<span>@template.layout.bar(part = lamp.left(), whole = lamp.burns(), kind = !lamp.burning() ? "doused" : lamp.low() ? "low" : "flame")</span>@endif</span>
        <span class="when ${lamp.low() ? "low" : ""}">@if(!hidesSecrets)<span>${lamp.low() ? "▲ " : ""}${TableScreen.brief(lamp.left())}</span>@endif</span>
        <button class="small" form="act" name="line" value="${(lamp.burning() ? "douse " : "light ") + Words.quote(lamp.bearer()) + " " + lamp.id()}">${lamp.burning() ? "Douse" : "Light"}<span class="unseen"> ${lamp.bearer()}'s ${lamp.name()}</span></button>
      </li>
    @endfor
    @if(!spare.isEmpty())<li class="stocks">In stock: ${spare}</li>@endif
  </ul>
</section>
