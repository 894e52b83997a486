@import java.util.List
@param java.util.Map<String, List<peril.script.syntax.Usage>> groups
@param List<String> who
@template.layout.dialogHead(title = who.isEmpty() ? "All commands" : "Commands for " + String.join(", ", who))
<div class="body" id="verb-list">
  <input type="search" data-filter="verb-list" aria-label="Find a command" placeholder="Type to find one; Enter takes the first" autocomplete="off" autofocus>
  @template.dialogs.commandButtons(groups = groups, who = who)
  <p class="quiet" data-none hidden>No command matches. Try another word.</p>
</div>
