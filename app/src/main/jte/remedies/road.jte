@import peril.app.web.layout.ShownGroup
@param ShownGroup group
@template.layout.dialogHead(title = "What would help " + group.title() + " get there?")
<form method="post" data-preview="road-remedy-odds" data-eager>
  <div class="body">
    <div class="preview"></div>
    <p><a href="odds?ask=compare">Compare plans side by side</a>, <a href="odds?ask=trek">tune the trek</a>, or <a href="odds?ask=party">see the whole forecast</a>.</p>
  </div>
  <footer>@template.layout.working()</footer>
</form>
