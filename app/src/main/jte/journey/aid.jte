@import peril.hazard.Creature
@import peril.script.syntax.Words
@import peril.app.web.layout.ShownGroup
@param ShownGroup view
!{String line = "aid " + view.who();}
@template.layout.dialogHead(title = "Who gives first aid in " + view.title() + "?")
<div class="body">
  <p class="quiet">Whenever one of them is dying, the helper tries to make them stable each round, just before their own roll. If the helper cannot, the most skilled of the rest does.</p>
  <ul class="choices settings">
    <li><button form="act" name="line" value="${line}" aria-pressed="${Boolean.toString(FirstAidChoice.isChosen(view, ""))}">The most skilled at hand</button></li>
    @for(Creature helper : FirstAidChoice.helpers(view))
      <li><button form="act" name="line" value="${line} --by ${Words.quote(helper.name())}" aria-pressed="${Boolean.toString(FirstAidChoice.isChosen(view, helper.id()))}">${helper.name()}</button></li>
    @endfor
    <li><button form="act" name="line" value="${line} --stop" aria-pressed="${Boolean.toString(FirstAidChoice.isChosen(view, null))}">Nobody</button></li>
  </ul>
</div>
