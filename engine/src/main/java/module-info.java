/** Peril's engine: hazards and afflictions, their dice and their exact odds. Start at {@link peril.Game}. */
module dev.peril {
    requires transitive org.jspecify;
    requires guessencoding;
    requires org.apache.commons.statistics.interval;
    requires org.snakeyaml.engine;
    requires tools.jackson.core;

    exports peril;
}
