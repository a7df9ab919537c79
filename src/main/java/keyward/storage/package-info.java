/**
 * Everything on disk: dungeon files, saved runs with their journals, recordings, scores and config. What is read is
 * checked in full, and what is written is either appended or replaced whole.
 */
@NullMarked
package keyward.storage;

import org.jspecify.annotations.NullMarked;
