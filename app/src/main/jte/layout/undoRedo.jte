@param peril.app.campaign.Snapshot snapshot
@param boolean hidesSecrets
<%-- Both buttons keep their place and size, so that a run of clicks stays on one of them. --%>
<%-- Whether there is anything to undo or redo may itself be a secret. --%>
<div id="history" data-revision="${snapshot.revision()}">
  !{var act = snapshot.phones().undo();}
  <button id="undo" form="act" name="line" value="undo" data-key="u" data-repeats data-players-act="${act == null ? null : peril.app.campaign.UndoGuard.line(act)}" disabled="${!hidesSecrets && snapshot.undo().isEmpty()}">Undo @if(!hidesSecrets)<code>${snapshot.undo()}</code>@endif <kbd>U</kbd></button>
  <button id="redo" form="act" name="line" value="redo" data-key="y" data-repeats disabled="${!hidesSecrets && snapshot.redo().isEmpty()}">Redo @if(!hidesSecrets)<code>${snapshot.redo()}</code>@endif <kbd>Y</kbd></button>
</div>
