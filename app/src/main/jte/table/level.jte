@import peril.script.syntax.Words
@import peril.text.English
@param String who
@param peril.app.views.ConditionView condition
<%-- A button sets the value outright, so pressing it twice does no more than once. --%>
!{String line = "condition " + Words.quote(who) + " " + condition.id() + " ";}
<span class="count" title="${condition.text()}${condition.numbers().isEmpty() ? "" : " (" + condition.numbers() + ")"}">
  <b>${English.capital(condition.name())}</b>
  @if(condition.hasPips())@template.layout.pips(filled = condition.value(), of = condition.most())@endif
  <button class="small" form="act" name="line" value="${line}${condition.value() - 1}" disabled="${condition.value() == 0}" aria-label="Less ${condition.id()}">−</button>
  <button class="small" form="act" name="line" value="${line}${condition.value() + 1}" disabled="${condition.value() == condition.most()}" aria-label="More ${condition.id()}">+</button>
</span>
