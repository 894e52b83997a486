@param String why
<%-- It is opened as a file, with no server to send it a style sheet. --%>
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <title>Peril could not start</title>
  <style>body { max-width: 40em; margin: 15vh auto; padding: 0 20px; font: 17px/1.4 sans-serif; } pre { white-space: pre-wrap; font: inherit; }</style>
</head>
<body>
<h1>Peril could not start</h1>
<pre>${why}</pre>
<p>No campaign has been harmed. When this is put right, start Peril again.</p>
</body>
</html>
