@param peril.app.views.SheetView sheet
@if(sheet.rest().hasDice())<p><span class="label">Hit Dice</span> ${sheet.rest().dice()}</p>@endif
@if(!sheet.defenses().isEmpty())<p><span class="label">Defenses</span> ${String.join(", ", sheet.defenses())}</p>@endif
@if(!sheet.gear().isEmpty())<p><span class="label">Has</span> ${String.join(", ", sheet.gear())}</p>@endif
@if(!sheet.bonuses().isEmpty())<p><span class="label">Bonuses</span> ${String.join("; ", sheet.bonuses())}</p>@endif
@if(!sheet.routine().isEmpty())<p><span class="label">Routine</span> ${sheet.routine()}</p>@endif
