package peril.app.web.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.odds.Odds;
import peril.odds.Query;
import peril.odds.Sampling;
import peril.script.Script;

class OddsExecutorTest {
    @Test
    void oddsAskedAsTheTableClosesAreCancelled() {
        OddsExecutor oddsExecutor = new OddsExecutor();
        oddsExecutor.close();
        assertThatThrownBy(() -> oddsExecutor.answer("page", () -> "late")).isInstanceOf(CancellationException.class);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void oddsStopWhenCancelledOrAskedAfresh(boolean cancelled) throws Exception {
        try (OddsExecutor oddsExecutor = new OddsExecutor()) {
            CountDownLatch begun = new CountDownLatch(1);
            CountDownLatch stopped = new CountDownLatch(1);
            Query endless = new Query(Script.parse("add Scout --hp 20\nexpose Scout anthrax"), true, false);
            FutureTask<Object> asking = new FutureTask<>(() -> oddsExecutor.answer("page", () -> {
                begun.countDown();
                try {
                    return Odds.simulate(endless, new Sampling(100_000_000, 0, 1), Odds.UNWATCHED);
                } finally {
                    stopped.countDown();
                }
            }));
            new Thread(asking).start();
            begun.await();
            if (cancelled) {
                oddsExecutor.cancel("page");
            } else {
                assertThat(oddsExecutor.answer("page", () -> "newer")).isEqualTo("newer");
            }
            assertThatThrownBy(asking::get).hasCauseInstanceOf(CancellationException.class);
            assertThat(stopped.await(30, TimeUnit.SECONDS)).isTrue();
        }
    }
}
