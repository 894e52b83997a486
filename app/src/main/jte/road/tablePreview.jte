@import peril.app.views.format.Percent
@import peril.app.web.http.Html
@param TableDraft draft
<table class="grid">
  <caption>${Html.label(draft.pasted().id())}: ${draft.table().terms()}. Time stops for you to play what is met.</caption>
  <tbody>
    @for(var row : draft.pasted().table().rows())<tr><th scope="row">${row.text()}</th><td>${Percent.atAGlance(draft.share(row), true)}</td></tr>@endfor
  </tbody>
</table>
