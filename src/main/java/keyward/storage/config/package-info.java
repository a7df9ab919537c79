/** The config folder: settings, game defaults and keys. */
@NullMarked
package keyward.storage.config;

import org.jspecify.annotations.NullMarked;
