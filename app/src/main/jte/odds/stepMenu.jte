@import peril.script.syntax.Usage
@import peril.app.web.http.Html
@param java.util.List<Usage> verbs
@template.layout.dialogHead(title = "What do they do?")
<div class="body">
  <p class="quiet">The step is added to the plan, and not played.</p>
  <ul class="choices">
    @for(Usage verb : verbs)
      <li><button type="button" data-open="ask?verb=${verb.name()}" title="${verb.summary()}">${Html.label(verb.name())}</button></li>
    @endfor
  </ul>
</div>
