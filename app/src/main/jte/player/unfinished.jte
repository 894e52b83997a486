<%-- Shown while something that the player did needs their dice, or has not got through. --%>
<dialog id="unfinished" class="panel prompt" aria-labelledby="unfinished-title">
  <header><h2 id="unfinished-title"></h2><button type="button" id="give-up">Cancel</button></header>
  <div id="needed" aria-live="polite"></div>
  <button type="button" id="send-again" class="primary" hidden>Send it again</button>
</dialog>
