@import peril.app.views.PlayerView
@param PlayerView view
<header id="heading"><h1>${view.sheet().name()}</h1><p>${view.clock()}</p></header>
<section id="result" class="panel prompt" role="status" data-keep>@template.player.result()</section>
<div id="calls" aria-live="polite">
  @for(PlayerView.Roll roll : view.waiting())
    <form id="roll-${roll.ticket()}" class="panel prompt" method="post" action="answer" data-silent novalidate>
      <input type="hidden" name="ticket" value="${roll.ticket()}">
      <h2>${roll.label()}</h2>
      @template.player.keypad(roll = roll)
      <p class="refusal" role="alert" data-keep></p>
    </form>
  @endfor
</div>
