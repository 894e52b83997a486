@import peril.text.English
@import peril.app.web.forms.Input
@import peril.app.web.layout.ShownGroup
@param ShownGroup view
@template.layout.dialogHead(title = "Mingling in " + view.title())
<form method="post" action="do" novalidate>
  <input type="hidden" name="verb" value="mingle">
  <input type="hidden" name="GROUP" value="${view.name()}">
  <div class="body">
    <p class="quiet">At each dawn, everyone who is contagious meets so many others, and exposes them. Players see none of it.</p>
    <ul class="choices settings">
      @for(int meets : java.util.List.of(0, 1, 2, 3, 5, 10))
        <li><button form="act" name="line" value="mingle ${view.word()} ${meets}" aria-pressed="${Boolean.toString(meets == view.group().meets())}">${meets == 0 ? "Nobody" : English.counted(meets, "other")}</button></li>
      @endfor
    </ul>
    <div class="fields">@template.forms.input(input = Input.number("N", "Another number"))</div>
  </div>
  @template.forms.confirm(label = "Mingle")
</form>
