@import peril.app.web.http.Html
@import java.util.List
@import peril.script.syntax.Usage
@param java.util.Map<String, List<Usage>> groups
@param List<String> who
@for(String name : who)<input type="checkbox" name="who" value="${name}" checked hidden>@endfor
@for(var group : groups.entrySet())
  <section class="verbs">
    <h3 class="label">${group.getKey()}</h3>
    <ul class="choices">
      @for(Usage verb : group.getValue())
        <li data-name="${verb.name()}" data-words="${CommandMenu.words(verb)}" data-about="${peril.text.UserText.key(verb.summary())}"><button type="button" data-open="ask?verb=${verb.name()}" title="${verb.summary()}">${verb.name().equals("set") ? "Edit the sheet" : Html.label(verb.name())}</button></li>
      @endfor
    </ul>
  </section>
@endfor
