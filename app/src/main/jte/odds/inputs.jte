@import peril.app.web.forms.Input
@param java.util.List<Input> inputs
<%-- These fields are always kept in the address, since a default depends on other fields and a reload might find
     another. --%>
<div class="fields" id="question-fields" data-always-in-address="${inputs.stream().anyMatch(input -> input.name().equals(TuneQuestion.GOAL)) ? "tune" : null}">
  @for(Input input : inputs)
    <div class="holder" data-reshapes="${input.name().equals(TuneQuestion.GOAL) ? "odds-question" : null}">@template.forms.input(input = input, scope = "odds")</div>
  @endfor
</div>
