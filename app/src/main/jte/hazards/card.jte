@import peril.app.web.http.Html
@import peril.app.views.cards.HazardCard
@import peril.hazard.Hazard
@import peril.hazard.Mechanism
@param HazardCard card
@param gg.jte.Content actions = null
!{Hazard.Card words = card.hazard().card();}
<%-- A table of many columns needs the width of two cards. --%>
<article class="card ${!card.table().isEmpty() && card.table().get(0).size() > 4 ? "wide" : ""}">
  <header>
    <h2>${words.name()}</h2>
    <span class="label">${card.label().replace('-', ' ')}</span>
  </header>
  @if(!words.text().isEmpty())<p>${words.text()}</p>@endif
  @if(!words.symptoms().isEmpty())<p><i>Symptoms:</i> ${words.symptoms()}</p>@endif
  @if(!card.figures().isEmpty())
    <dl>
      @for(Mechanism.Figure figure : card.figures())<dt>${figure.label()}</dt><dd>${figure.value()}</dd>@endfor
    </dl>
  @endif
  @if(!card.table().isEmpty())@template.layout.grid(caption = "", rows = card.table(Html::label))@endif
  @if(!card.rule().isEmpty() || !card.rulings().isEmpty())
    <details>
      <summary>The rule${card.rulings().isEmpty() ? "" : ", with " + peril.text.English.counted(card.rulings().size(), "ruling")}</summary>
      @template.layout.rule(figures = java.util.List.of(), text = card.rule(), rulings = card.rulings())
    </details>
  @endif
  <footer>
    <small><code>${card.hazard().id()}</code> ${words.source().isEmpty() ? "" : words.source() + ";"} pack ${words.pack()}</small>
    @if(actions != null)<span class="actions">${actions}</span>@endif
  </footer>
</article>
