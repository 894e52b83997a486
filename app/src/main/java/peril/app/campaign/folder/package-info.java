/** The GM's own folder: the campaigns in it, those opened from elsewhere, and what is remembered between runs. */
@NullMarked
package peril.app.campaign.folder;

import org.jspecify.annotations.NullMarked;
