/** The files of runs on disk: saves with their journals and locks, recordings, and the score table. */
@NullMarked
package keyward.storage.disk;

import org.jspecify.annotations.NullMarked;
