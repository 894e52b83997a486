@param String path
<!doctype html>
<html lang="en">
<head>@template.http.head(title = "Another campaign")</head>
<body>
<main class="notice">
  <h1>Another campaign is on the table</h1>
  <p>This tab showed a campaign that has been put away since. All of it is saved.</p>
  <p><a class="button primary" href="${path}">Go to the table</a></p>
</main>
</body>
</html>
