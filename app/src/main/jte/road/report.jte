@import java.util.List
@import peril.app.views.DayReport
@import peril.units.Durations
@param DayReport report
<section id="day-report" class="panel day-report" aria-label="The day's march" aria-live="polite" tabindex="0">
  <h2 class="label">Day ${report.day()} on the road</h2>
  <dl>
    <dt>Marched</dt><dd><b>${report.marched() == 0 ? "Not at all" : Durations.say(report.marched() - report.marched() % Durations.MINUTE)}${report.gained().isEmpty() ? "" : ": " + report.gained()}</b></dd>
    @if(!report.weather().isEmpty())<dt>Weather</dt><dd>${report.weather()}</dd>@endif
    @template.road.reportLines(label = "Met", lines = report.met())
    @template.road.reportLines(label = "Found", lines = report.found())
    @template.road.reportLines(label = "Eaten", lines = report.meals())
    @template.road.reportLines(label = "Worse", lines = report.worse().isEmpty() ? List.of("Nobody.") : report.worse())
  </dl>
</section>
