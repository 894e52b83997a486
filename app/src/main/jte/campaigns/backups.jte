@import peril.app.campaign.folder.SavedCampaign
@param CampaignsPage page
@param SavedCampaign campaign
@if(!campaign.backups().isEmpty())
  <details>
    <summary>Backups</summary>
    <form class="backups" method="post" action="restore-backup">
      <input type="hidden" name="campaign" value="${campaign.file().toUri().toString()}">
      <p class="quiet">Restoring a backup makes a new campaign from it. This one stays as it is.</p>
      <ul>
        @for(SavedCampaign.Backup backup : campaign.backups())
          <li><button class="small" name="backup" value="${backup.made().toString()}">Restore</button> ${page.about(backup)}</li>
        @endfor
      </ul>
      <p class="refusal" role="alert"></p>
    </form>
  </details>
@endif
