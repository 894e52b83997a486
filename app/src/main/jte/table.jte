@param GmPage.Frame frame
@param Screen content
@template.page(frame = frame, content = @`
  <h1 class="unseen">The GM's screen</h1>
  @template.screen(screen = content)
`)
