/** Reading and writing JSON, with errors that name the file and the field. */
@NullMarked
package keyward.storage.json;

import org.jspecify.annotations.NullMarked;
