@import peril.app.web.forms.Input
@import peril.app.web.layout.GmPage
@import peril.app.web.http.Html
@import peril.pack.kinds.HazardKind
@import peril.text.UserText
@param GmPage.Frame frame
@param HazardForm content
@template.layout.page(frame = frame, content = @`
  <script type="module" src="/assets/rows.js"></script>
  <form class="sheet" method="post" action="save-hazard" data-preview="new-hazard" data-eager data-in-address autocomplete="off" novalidate>
    <input type="hidden" name="kind" value="${UserText.word(content.kind())}" data-always-in-address>
    <input type="hidden" name="edit" value="${content.edited()}">
    <input type="hidden" name="version" value="${content.version()}">
    <header>
      <h1>${content.edited().isEmpty() ? "New hazard" : "Edit a hazard"}</h1>
      <nav class="tabs" aria-label="Kinds">
        @for(HazardKind kind : content.kinds())
          <a href="new-hazard?kind=${UserText.word(kind)}" data-keeps-address aria-current="${kind == content.kind() ? "page" : null}">${Html.label(UserText.word(kind))}</a>
        @endfor
      </nav>
      @template.layout.working()
    </header>
    <div class="workspace wide">
      <div class="panel">
        @if(!content.notice().isEmpty())<p class="caveat" role="status">${content.notice()}</p>@endif
        <div class="fields">@for(Input input : content.card())@template.forms.input(input = input, scope = "hazard")@endfor</div>
        <div class="fields">@for(Input input : content.inputs())@template.forms.input(input = input, scope = "hazard")@endfor</div>
        @for(HazardForm.Group group : content.groups())@template.hazards.group(group = group)@endfor
        @if(!content.rare().isEmpty())
          <details>
            <summary>The finer points</summary>
            <div class="fields">@for(Input input : content.rare())@template.forms.input(input = input, scope = "hazard")@endfor</div>
          </details>
        @endif
        <p class="refusal" role="alert"></p>
        <div class="actions">
          <button class="primary">Save into the campaign</button>
          <button formaction="download-hazard">Download as a pack</button>
        </div>
      </div>
      <div class="preview"></div>
    </div>
  </form>
`)
