@import java.util.Optional
@import peril.app.campaign.folder.SavedCampaign
@param Optional<CampaignsPage> shown
<%-- It has a frame of its own, as it must work when the open campaign's file does not. --%>
<!doctype html>
<html lang="en" data-secrets="${shown.isEmpty() ? "hidden" : "shown"}">
<head>
  @template.http.head(title = "Campaigns")
  <link rel="stylesheet" href="/assets/gm.css">
  <link rel="stylesheet" href="/assets/pages.css">
  <link rel="stylesheet" href="/assets/campaigns.css">
  <script type="module" src="/assets/campaigns.js"></script>
</head>
<body>
<header class="top">
  <span class="brand"><img src="/assets/icon.svg" alt="" width="20" height="20">PERIL</span>
  <nav aria-label="Pages"><a href="table">Back to the table</a></nav>
</header>
<main>
  <div class="sheet narrow campaigns">
    @if(shown.isEmpty())
      <h1>Campaigns</h1>
      <p class="quiet">This page is for the GM alone, and secrets are hidden.</p>
      <p><button type="button" data-toggle="secrets">Show secrets</button></p>
    @else
      !{CampaignsPage page = shown.get(); SavedCampaign open = page.open();}
      <header>
        <h1>Campaigns</h1>
        <form id="quit" class="actions" method="post" action="quit"><button>Quit Peril</button></form>
      </header>
      @if(!page.trouble().isEmpty())<p class="fault" role="alert">${page.trouble()}</p>@endif
      <article class="panel open" aria-label="${open.name()}">
        <div>
          <p class="label">On the table now</p>
          <h2>${open.name()}</h2>
          <p class="quiet">${page.about(open)}</p>
        </div>
        <div class="actions">
          <a class="button" href="download?what=campaign" download>Download a copy</a>
          <a class="button primary" href="table">Play</a>
        </div>
        @if(page.folder().holds(open.file()))
          <details>
            <summary>Rename</summary>
            <form method="post" action="rename-campaign">
              <div class="field"><label for="new-name">New name</label><input id="new-name" type="text" name="name" value="${open.name()}" autocomplete="off"></div>
              <button>Rename</button>
              <p class="refusal" role="alert"></p>
            </form>
          </details>
        @endif
        @template.campaigns.backups(page = page, campaign = open)
      </article>
      <form class="panel" method="post" action="new-campaign" aria-label="New campaign">
        <div class="field"><label for="name">Name of a new campaign</label><input id="name" type="text" name="name" placeholder="The Long Winter" autocomplete="off"></div>
        <button>Start it</button>
        <p class="refusal" role="alert"></p>
      </form>
      @if(!page.others().isEmpty())
        <h2>Other campaigns</h2>
        <p class="quiet">Opening one puts it on the table. Each campaign has its own players' links, and they work only while it is open.</p>
      @endif
      @for(SavedCampaign campaign : page.others())
        <article class="panel" aria-label="${campaign.name()}">
          <div>
            <h3>${campaign.name()}</h3>
            <p class="quiet">${page.about(campaign)}</p>
          </div>
          @if(campaign.played().isPresent())
            <form method="post" action="open-campaign"><button name="campaign" value="${campaign.file().toUri().toString()}">Open</button></form>
          @endif
          @template.campaigns.backups(page = page, campaign = campaign)
        </article>
      @endfor
      <h2>Bring one in from a file</h2>
      <form class="panel" method="post" action="restore-upload" enctype="multipart/form-data" aria-label="Bring one in from a file">
        <div class="field"><label for="file">A downloaded copy, a backup or a campaign's own file</label><input id="file" type="file" name="file"></div>
        <div class="field"><label for="restored-name">Call it</label><input id="restored-name" type="text" name="name" placeholder="As the file is called" autocomplete="off"></div>
        <button>Bring it in</button>
        <p class="refusal" role="alert"></p>
      </form>
      <p class="quiet">Campaigns are kept in <code>${page.folder().path().toString()}</code>. Everything is saved as it happens.</p>
    @endif
  </div>
  <div id="stopped" class="notice" hidden>
    <h1>Peril has stopped</h1>
    <p>Everything is saved. You can close this tab, and start Peril again to go on.</p>
  </div>
</main>
@template.layout.messages()
</body>
</html>
