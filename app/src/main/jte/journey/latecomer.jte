@import peril.app.web.forms.Input
@param LatecomerForm form
@template.layout.dialogHead(title = "Who joins the fight?")
<form method="post" action="latecomer" novalidate>
  <%-- Enter in a field presses the first button, which must not be someone's name. --%>
  <button hidden></button>
  <div class="body">
    <div class="fields">@template.forms.input(input = form.place())</div>
    !{var standingBy = form.standingBy();}
    @for(var group : standingBy.entrySet())
      <section class="verbs">
        <h3 class="label">${group.getKey()}</h3>
        <ul class="choices">
          @for(String name : group.getValue())
            <li><button name="pressed" value="${name}" autofocus>${name}</button></li>
          @endfor
        </ul>
      </section>
    @endfor
    <h3 class="label">${standingBy.isEmpty() ? "Someone new" : "Or someone new"}</h3>
    <div class="fields">
      @template.forms.input(input = Input.text("NAME", "Name", java.util.List.of()))
      @template.forms.input(input = Input.number("--hp", "Hit points"))
      @template.forms.input(input = form.side())
    </div>
  </div>
  @template.forms.confirm(label = "Add to the fight")
</form>
