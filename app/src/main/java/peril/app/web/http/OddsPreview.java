package peril.app.web.http;

import java.util.List;
import peril.odds.result.Estimate;

/** Some odds as HTML. Unless they are {@code exact}, more work would sharpen them. */
public record OddsPreview(String html, boolean exact) {
    public static OddsPreview of(String html, List<Estimate> estimates) {
        return new OddsPreview(html, estimates.stream().allMatch(Estimate::isExact));
    }
}
