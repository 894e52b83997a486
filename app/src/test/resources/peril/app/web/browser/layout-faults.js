(() => {
  // Gives a line for each thing that is laid out wrongly.
  const faults = [];
  const box = (part) => part.getBoundingClientRect();
  const shown = (parts, within = document) => [...within.querySelectorAll(parts)].filter((part) => box(part).height > 1);
  const complain = (fault, part) => faults.push(`${fault}: ${part.textContent.trim().replace(/\s+/g, " ").slice(0, 40)}`);

  if (document.documentElement.scrollWidth > innerWidth) {
    complain("The page is too wide", shown("body *").find((part) => box(part).right > innerWidth) ?? document.body);
  }

  for (const row of shown(".party-row")) {
    const cells = shown(":scope > *", row).map(box);
    const above = Math.min(...cells.map((cell) => cell.top)) - box(row).top;
    const below = box(row).bottom - Math.max(...cells.map((cell) => cell.bottom));
    if (below < 0 || Math.abs(above - below) > 2) complain(`A row has ${above} px above and ${below} below`, row);
  }

  for (const part of shown("dialog, .scores, .hp, .who, .sheet-form .field > label, .top nav")) {
    if (part.scrollWidth > part.clientWidth + 1) complain("It spills sideways", part);
  }

  for (const part of shown(".top a, .heads span, .tabs a, .label, h1, h2")) {
    for (const text of [...part.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)) {
      for (const { 0: word, index } of text.data.matchAll(/\w+/g)) {
        const letters = new Range();
        letters.setStart(text, index);
        letters.setEnd(text, index + word.length);
        const lines = [...letters.getClientRects()].filter((line) => line.width > 0);
        if (new Set(lines.map((line) => line.top)).size > 1) complain("A word is broken", part);
      }
    }
  }

  for (const figures of shown(".sheet-figures")) {
    if (new Set(shown("dd", figures).slice(0, 6).map((score) => box(score).top)).size > 1) complain("They are out of line", figures);
  }

  const tops = new Map();
  for (const card of shown(".cards > .card")) if (!tops.has(box(card).left)) tops.set(box(card).left, box(card).top);
  if (new Set(tops.values()).size > 1) faults.push("The columns of cards start at different heights");

  return faults;
})()
