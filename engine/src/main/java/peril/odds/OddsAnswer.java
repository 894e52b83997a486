package peril.odds;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import peril.odds.result.ArrivalOdds;
import peril.odds.result.Estimate;
import peril.odds.result.Forecast;

/** A forecast, one figure, or both: whichever was asked for. */
public final class OddsAnswer {
    private final @Nullable Forecast forecast;
    private final @Nullable Estimate estimate;
    private final List<ArrivalOdds> arrivals;

    OddsAnswer(@Nullable Forecast forecast, @Nullable Estimate estimate, List<ArrivalOdds> arrivals) {
        this.arrivals = arrivals;
        this.forecast = forecast;
        this.estimate = estimate;
    }

    public Forecast forecast() {
        return Objects.requireNonNull(forecast);
    }

    public List<ArrivalOdds> arrivals() {
        return arrivals;
    }

    public Estimate estimate() {
        return Objects.requireNonNull(estimate);
    }
}
