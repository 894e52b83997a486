@param String group
@param peril.app.web.forms.People people
@param String example
@template.layout.dialogHead(title = "Paste an affliction")
<form class="paste" method="post" action="paste-expose" data-preview="paste-preview" data-eager autocomplete="off" novalidate>
  <input type="hidden" name="group" value="${group}">
  <div class="body">
    <div class="field" id="paste-text-field">
      <label for="paste-text">The block, or a whole monster, from a book, a website or Foundry</label>
      <textarea id="paste-text" name="text" rows="4" spellcheck="false" autofocus placeholder="${example}"></textarea>
    </div>
    @if(!people.boxes().isEmpty())<div class="of-one">@template.forms.people(people = people)</div>@endif
    <div class="preview"></div>
    <div class="fields">@template.forms.input(input = peril.app.web.forms.Input.text("name", "Another name", java.util.List.of()).hinting("If the block has none, or the campaign has another of its name."), scope = "paste")</div>
  </div>
  <footer>
    <p class="refusal" role="alert"></p>
    @template.layout.working()
    @if(!people.boxes().isEmpty())<button class="primary of-one">Add and expose</button>@endif
    <button formaction="paste-add">Only add</button>
  </footer>
</form>
