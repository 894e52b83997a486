@import peril.app.web.http.Html
@import peril.hazard.Rulebook
@import peril.pack.Packs
@param peril.pack.Catalog catalog
!{Rulebook rulebook = catalog.rulebook();}
<p id="packs" class="actions quiet" data-stamp="${rulebook.packs().stream().map(Rulebook.Source::text).toList().hashCode()}">
  Packs in use, to download:
  @for(Rulebook.Source pack : rulebook.packs().stream().filter(catalog::uses).toList())
    <span class="pack">
      <a class="button small" href="${Html.link("download", "pack", pack.name())}" download>${pack.name()}</a>
      @if(!Packs.isBuiltIn(pack.name()))<button type="button" class="small" data-open="${Html.link("remove-pack", "pack", pack.name())}" aria-label="Remove ${pack.name()}" title="Remove">×</button>@endif
    </span>
  @endfor
</p>
