package peril.app.views;

import peril.dice.Secrecy;
import peril.hazard.Course;

/**
 * What stands for a running hazard once secrets are gone: no options, progress or clock.
 *
 * @param cause its id; empty if it is felt but has not been named
 */
public record KnownHazard(String cause, Secrecy secrecy) implements Course {}
