/** What the files hold: the formats of dungeons, runs and recordings, with their migrations. */
@NullMarked
package keyward.storage.format;

import org.jspecify.annotations.NullMarked;
