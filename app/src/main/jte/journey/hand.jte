@import peril.app.web.forms.Input
@param HandForm view
@template.layout.dialogHead(title = "Hand something over")
<form method="post" action="do" novalidate>
  <input type="hidden" name="verb" value="hand">
  <div class="body">
    @if(view.things().isEmpty())
      <p class="quiet">Nobody here has anything to hand over. Count some under Stores.</p>
    @else
      <%-- The first button is the one that Enter presses, and that must not choose a receiver. --%>
      <button disabled hidden></button>
      <div class="fields">@for(Input input : view.inputs())@template.forms.input(input = input)@endfor</div>
      <section>
        <h3 class="label">To</h3>
        <ul class="choices">
          @for(var receiver : view.receivers().entrySet())<li><button name="--to" value="${receiver.getKey()}">${receiver.getValue()}</button></li>@endfor
        </ul>
      </section>
      <p class="refusal" role="alert"></p>
    @endif
  </div>
</form>
