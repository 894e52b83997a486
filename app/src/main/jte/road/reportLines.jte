@import java.util.List
@param String label
@param List<String> lines
@if(!lines.isEmpty())<dt>${label}</dt><dd>@for(String line : lines)<p>${line}</p>@endfor</dd>@endif
