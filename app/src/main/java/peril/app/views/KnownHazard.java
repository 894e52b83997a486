package peril.app.views;

import peril.dice.Secrecy;
import peril.hazard.Course;

/**
 * Replaces a running hazard once secrets are removed. It has no options, progress or clock.
 *
 * @param cause its id; empty if it is felt but has not been named
 */
public record KnownHazard(String cause, Secrecy secrecy) implements Course {}
