@param GmPage.Frame frame
@param gg.jte.Content content
<!doctype html>
<html lang="en" data-secrets="${frame.hidesSecrets() ? "hidden" : "shown"}">
<head>
  @template.http.head(title = frame.page().title())
  <link rel="stylesheet" href="/assets/gm.css">
  <link rel="stylesheet" href="/assets/table.css">
  <link rel="stylesheet" href="/assets/journey.css">
  <link rel="stylesheet" href="/assets/road.css">
  <link rel="stylesheet" href="/assets/log.css">
  <link rel="stylesheet" href="/assets/party.css">
  <link rel="stylesheet" href="/assets/pages.css">
  <script type="module" src="/assets/gm.js"></script>
</head>
<body class="${frame.page().path()}-page" data-live="${frame.feed()}">
<header class="top">
  <span class="brand"><img src="/assets/icon.svg" alt="" width="20" height="20">PERIL</span>
  <nav aria-label="Pages">
    @for(GmPage page : frame.menu())
      <a href="${page.path()}" data-key="${page.key()}" aria-current="${page.equals(frame.page()) ? "page" : null}">${page.title()}</a>
    @endfor
    <a href="campaigns">Campaigns</a>
  </nav>
  @template.layout.undoRedo(snapshot = frame.snapshot(), hidesSecrets = frame.hidesSecrets())
  <button type="button" data-toggle="secrets" data-key="h">${frame.hidesSecrets() ? "Show secrets" : "Hide secrets"} <kbd>H</kbd></button>
  <button type="button" class="plain" data-toggle="theme" aria-label="Switch between the dark and the light theme" title="Dark or light"><span class="moon"></span></button>
  <button type="button" id="show-keys" class="plain" aria-controls="key-help" aria-expanded="false" data-key="?">Keys <kbd>?</kbd></button>
  <div id="key-help" class="panel" hidden>
    <dl class="keys">
      <dt><kbd>1</kbd>–<kbd>7</kbd></dt><dd>Let time pass</dd>
      <dt><kbd>C</kbd></dt><dd>Continue after a stop</dd>
      <dt><kbd>R</kbd></dt><dd>Rest, or go to the rolls that wait</dd>
      <dt><kbd>E</kbd> <kbd>D</kbd> <kbd>L</kbd></dt><dd>Expose, damage, light</dd>
      <dt><kbd>J</kbd> <kbd>M</kbd></dt><dd>The journey, make or break camp</dd>
      <dt><kbd>W</kbd></dt><dd>On a route: set out, or march a day</dd>
      <dt><kbd>N</kbd> <kbd>+</kbd></dt><dd>In a fight: next turn, a latecomer</dd>
      <dt><kbd>A</kbd></dt><dd>All commands</dd>
      <dt><kbd>U</kbd> <kbd>Y</kbd></dt><dd>Undo, redo</dd>
      <dt><kbd>/</kbd></dt><dd>The command bar; Tab completes</dd>
      <dt><kbd>H</kbd></dt><dd>Hide secrets; Alt+H while typing</dd>
      @for(GmPage page : frame.menu())
        <dt><kbd>${page.key()}</kbd></dt><dd>${page.title()} page</dd>
      @endfor
    </dl>
    <label class="check"><input type="checkbox" id="keys-off"> Turn these keys off</label>
  </div>
</header>
@template.http.fileNotice(notice = frame.notice())
<main>${content}</main>
!{boolean logless = !java.util.Set.of("table", "log").contains(frame.page().path());}
<form id="act" method="post" action="do" hidden>@if(logless)<input type="hidden" name="tell" value="yes">@endif</form>
<form class="command" method="post" action="do" aria-label="Command bar">
  @if(logless)<input type="hidden" name="tell" value="yes">@endif
  <input type="hidden" name="typed-commands" value="yes">
  <label for="line" class="label">Command <kbd>/</kbd></label>
  <input id="line" type="text" name="line" data-key="/" role="combobox" aria-controls="completions" aria-expanded="false" aria-autocomplete="list" autocomplete="off" autocapitalize="off" spellcheck="false" placeholder="advance 2h">
  <button>Run</button>
  <p class="refusal" role="alert"></p>
  <ul id="completions" role="listbox" aria-label="Completions"></ul>
</form>
<dialog id="dialog" aria-labelledby="dialog-title"></dialog>
@template.layout.messages()
</body>
</html>
