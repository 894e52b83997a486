@param GmPage.Frame frame
<%-- Shown in place of a page that is all secret. Its address is secret too, and secrets.js clears that while
     secrets are hidden. --%>
@template.layout.page(frame = frame, content = @`
  <div class="sheet" data-secret-address>
    <h1>${frame.page().title()}</h1>
    <p class="quiet">This page is for the GM alone, and secrets are hidden. Show them to go on where you were.</p>
  </div>
`)
