@import peril.app.web.forms.Input
@param RouteForm view
@param int number
@template.layout.dialogHead(title = "Change leg " + number)
<form method="post" action="${view.link("change-leg")}" data-stays novalidate>
  <input type="hidden" name="${RouteForm.LEG}" value="${number}">
  <input type="hidden" name="${RouteForm.DRAWN_FROM}" value="${view.stamp()}">
  <div class="body">
    <div class="fields">@for(Input input : LegFields.inputs(view.group(), view.ahead(number)))@template.forms.input(input = input)@endfor</div>
  </div>
  <footer>
    <p class="refusal" role="alert"></p>
    <button type="button" data-open="${view.reopen()}">Back to the route</button>
    <button class="primary" data-then="${view.reopen()}">Change it</button>
  </footer>
</form>
