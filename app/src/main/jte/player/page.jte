@param String name
@param String content
<!doctype html>
<html lang="en">
<head>
  <%-- Under the player's own link, so that they count against that player's limits and no stranger's. --%>
  @template.http.head(title = name, assets = "assets/")
  <link rel="stylesheet" href="assets/player.css">
  <script type="module" src="assets/player.js"></script>
</head>
<body data-live="live">
<%-- Rendered already, by a template that escapes. --%>
<main>$unsafe{content}</main>
<footer><button type="button" class="plain link" data-toggle="theme">Dark or light</button></footer>
@template.player.unfinished()
@template.layout.messages()
</body>
</html>
