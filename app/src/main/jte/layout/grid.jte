@import java.util.List
@param String caption
@param List<List<String>> rows
<table class="grid">
  @if(!caption.isEmpty())<caption>${caption}</caption>@endif
  <thead><tr>@for(String heading : rows.get(0))@if(heading.isEmpty())<td></td>@else<th scope="col">${heading}</th>@endif@endfor</tr></thead>
  <tbody>
    @for(List<String> row : rows.subList(1, rows.size()))
      <tr><th scope="row">${row.get(0)}</th>@for(String cell : row.subList(1, row.size()))<td>${cell}</td>@endfor</tr>
    @endfor
  </tbody>
</table>
