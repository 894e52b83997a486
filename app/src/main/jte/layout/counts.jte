@param peril.app.views.SheetView sheet
@for(var count : sheet.counts())<span class="count">${peril.text.English.capital(count.label())} @template.layout.pips(filled = count.value(), of = count.most())</span> @endfor
