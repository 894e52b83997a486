@param String text
@param String wayOut
<!doctype html>
<html lang="en">
<head>@template.http.head(title = "Not here")</head>
<body>
<main class="notice">
  <h1>Peril</h1>
  <p>${text}</p>
  @if(!wayOut.isEmpty())<p><a href="${wayOut}">Restore a backup, or open another campaign</a></p>@endif
</main>
</body>
</html>
