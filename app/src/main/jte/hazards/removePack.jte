@import peril.app.web.http.Html
@param PackRemoval removal
@template.layout.dialogHead(title = "Delete homebrew")
<form method="post" action="remove-pack">
  <input type="hidden" name="pack" value="${removal.pack()}">
  <input type="hidden" name="version" value="${removal.version()}">
  <input type="hidden" name="tell" value="yes">
  <div class="body">
    <p class="lede">${removal.question()}</p>
    @if(!removal.hazards().isEmpty())<p>These go with it: ${String.join(", ", removal.hazards())}.</p>@endif
    @if(!removal.affected().isEmpty())<p><b>It ends now on ${String.join(", ", removal.affected())}.</b> Harm that is done stays.</p>@endif
    <p class="quiet">Undo brings it all back. To keep a copy, <a href="${Html.link("download", "pack", removal.pack())}" download>download it</a> first.</p>
  </div>
  <footer>
    <p class="refusal" role="alert"></p>
    <button class="primary">Delete</button>
  </footer>
</form>
