/** Where the table listens: the GM's port, and the one for players elsewhere. Each has its own guards and limits. */
@NullMarked
package peril.app.web.ports;

import org.jspecify.annotations.NullMarked;
