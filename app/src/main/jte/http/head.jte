@param String title
@param String assets = "/assets/"
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Peril</title>
<link rel="icon" href="${assets}icon.svg">
<script src="${assets}theme.js"></script>
<link rel="stylesheet" href="${assets}base.css">
