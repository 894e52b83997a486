/** The web table: pages rendered on the server, kept live over a socket, and a JSON API. */
@NullMarked
package peril.app.web;

import org.jspecify.annotations.NullMarked;
