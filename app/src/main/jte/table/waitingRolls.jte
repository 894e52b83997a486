@import peril.app.web.log.LoggedRoll
@import peril.app.web.http.Html
@import peril.app.campaign.history.PendingRoll
@import peril.app.campaign.history.Roll
@import peril.dice.Check
@import peril.dice.Question
@import peril.text.English
@import peril.app.views.redaction.Redaction
@param peril.app.views.GmView view
@param peril.app.web.layout.ShownGroup group
!{var rolls = view.waiting().stream().filter(ask -> !ask.equals(Redaction.ROLL_ELSEWHERE)).toList(); boolean elsewhere = rolls.size() < view.waiting().size();}
<section id="rolls" class="panel prompt rolls" aria-label="Waiting rolls">
  <form method="post" action="answer" novalidate>
    <header><h2 class="label">Time waits for ${elsewhere ? "the dice" : English.counted(rolls.size(), "roll")}</h2><kbd>R</kbd></header>
    <ul>
      @for(PendingRoll ask : rolls)
        !{Question question = ask.question(); Check check = question.check(); String id = Html.link("roll", "who", ask.who(), "ticket", ask.ticket());}
        <li id="${id}">
          <div>
            <label for="${id}-shown"><b>${ask.who()}</b> ${question.purpose().isEmpty() ? question.dice().toString() : question.request(true)}</label>
            <p class="terms">
              @if(group.hidesSecrets())${ask.twoDice()}@elseif(check == null)${question.dice().toString()}@elseif(check.role() != Check.Role.CHANCE)${check.terms()}${ask.twoDice().isEmpty() ? "" : "; " + ask.twoDice()}@endif
              @for(Roll roll : view.rolled())
                @if(ask.follows(roll))
                  <button type="button" class="plain small link" data-open="${new LoggedRoll(0, roll).link()}">${English.capital(roll.question().purpose())}: rolled ${roll.answer().total()}</button>
                @endif
              @endfor
            </p>
          </div>
          <span class="needs">@if(check != null && !group.hidesSecrets())<span title="${check.criticals()}">${check.needs()}</span>@endif</span>
          <span class="typed">
            <input id="${id}-shown" type="text" inputmode="numeric" name="shown" placeholder="${ask.twoDice().isEmpty() ? question.dice().toString() : check.keeps()}" data-key="r" autocomplete="off">
            @template.forms.likely(choices = TableScreen.totals(question.dice()))
          </span>
          <input type="hidden" name="who" value="${ask.who()}">
          <input type="hidden" name="ticket" value="${ask.ticket()}">
        </li>
      @endfor
      @if(elsewhere)<li>Someone elsewhere. Show secrets to answer.</li>@endif
    </ul>
    <p class="refusal" role="alert" data-keep></p>
    <div class="actions">
      <button class="primary">Answer</button>
      <button name="rest" value="now">Roll the rest</button>
      <button name="rest" value="all" title="Peril rolls everything until this command is done">Roll to the end</button>
    </div>
  </form>
</section>
