@param Subject.Heading heading
@param peril.odds.result.Caveats caveats
@param HeatMap map
@template.odds.heading(heading = heading, caveats = caveats)
<p class="lede">${map.sentence()}</p>
<p class="quiet">${map.method()} The stronger the colour, the worse.</p>
<div class="scrolls" tabindex="0" role="region" aria-label="Heat map">
  <table class="heat">
    <thead>
      @if(!map.across().isEmpty())
        <tr><td></td><th colspan="${map.columns().size()}" scope="colgroup" class="label">${map.across()}</th></tr>
      @endif
      <tr>
        <th scope="col" class="label">${map.down()}</th>
        @for(String column : map.columns())<th scope="col">${column}</th>@endfor
      </tr>
    </thead>
    <tbody>
      @for(HeatMap.Band row : map.rows())
        <tr>
          <th scope="row">${row.label()}</th>
          @for(HeatMap.Cell cell : row.cells())<td class="shade-${cell.shade()}">${cell.figure()}</td>@endfor
        </tr>
      @endfor
    </tbody>
  </table>
</div>
