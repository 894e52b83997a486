/** The Campaigns page: making, naming, opening and restoring campaigns, and quitting. */
@NullMarked
package peril.app.web.campaigns;

import org.jspecify.annotations.NullMarked;
