/** Packs: YAML rows turned into hazards, gear, lights and conditions. A pack is data; it runs no code and reads no file. */
@NullMarked
package peril.pack;

import org.jspecify.annotations.NullMarked;
