@param String text
<!doctype html>
<html lang="en">
<head>@template.http.head(title = "Not here")</head>
<body>
<main class="notice"><h1>Peril</h1><p>${text}</p></main>
</body>
</html>
