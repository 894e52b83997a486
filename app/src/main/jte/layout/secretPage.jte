@param GmPage.Frame frame
<%-- It stands for a page that is all secret. The address is too, and secrets.js clears that while secrets are hidden. --%>
@template.layout.page(frame = frame, content = @`
  <div class="sheet" data-secret-address>
    <h1>${frame.page().title()}</h1>
    <p class="quiet">This page is for the GM alone, and secrets are hidden. Show them to go on where you were.</p>
  </div>
`)
