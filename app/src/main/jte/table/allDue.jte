@param java.util.List<peril.app.views.DueEvent> due
@template.layout.dialogHead(title = "Everything that is due")
<div class="body">@template.table.due(due = due)</div>
