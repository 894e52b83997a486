package peril.odds;

import peril.script.Script;

/**
 * What odds are wanted.
 *
 * @param untilClear whether each character is followed past the script's end, until no hazard runs and they are not dying
 * @param curves whether to follow them over time too
 */
public record Query(Script script, boolean untilClear, boolean curves) {}
