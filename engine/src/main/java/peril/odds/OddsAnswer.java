package peril.odds;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import peril.odds.result.Estimate;
import peril.odds.result.Forecast;

/** A forecast, one figure, or both: whichever was asked for. */
public final class OddsAnswer {
    private final @Nullable Forecast forecast;
    private final @Nullable Estimate estimate;

    OddsAnswer(@Nullable Forecast forecast, @Nullable Estimate estimate) {
        this.forecast = forecast;
        this.estimate = estimate;
    }

    public Forecast forecast() {
        return Objects.requireNonNull(forecast);
    }

    public Estimate estimate() {
        return Objects.requireNonNull(estimate);
    }
}
