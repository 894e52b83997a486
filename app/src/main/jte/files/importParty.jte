@import java.util.List
@param List<List<String>> sample
@param List<String> groups
@template.layout.dialogHead(title = "Import characters")
<form method="post" action="upload" enctype="multipart/form-data" data-preview="import-preview" data-eager novalidate>
  <input type="hidden" name="verb" value="import">
  <div class="body">
    <div class="import-sources">
      <div class="field">
        <label for="file">Choose or drop files</label>
        <input id="file" type="file" name="file" multiple data-takes-drops aria-describedby="file-hint" autofocus>
        <small id="file-hint">From Foundry, D&amp;D Beyond, Pathbuilder, Hero Lab or PCGen, or a spreadsheet.</small>
      </div>
      <div class="field">
        <label for="pasted">Or paste a stat block</label>
        <textarea id="pasted" name="pasted" rows="3" spellcheck="false" aria-describedby="pasted-hint"></textarea>
        <small id="pasted-hint">Of any game, with its name first. Rows of a spreadsheet work too.</small>
      </div>
      <div class="field">
        <label for="import-group">Newcomers join</label>
        <select id="import-group" name="group">
          <option value="">party, or foes if they are monsters</option>
          @for(String group : groups)<option value="${group}">${group}</option>@endfor
        </select>
      </div>
    </div>
    <div class="preview">@template.files.importSample(sample = sample)</div>
  </div>
  <footer>
    <p class="refusal" role="alert"></p>
    <button class="primary">Import</button>
  </footer>
</form>
