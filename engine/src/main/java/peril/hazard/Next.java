package peril.hazard;

/** What a firing leaves behind: new progress and the seconds until it falls due again, or {@link #OVER}. */
public record Next(Progress progress, long delay) {
    public static final Next OVER = new Next(Progress.FRESH, -1);

    public boolean isOver() {
        return delay < 0;
    }
}
