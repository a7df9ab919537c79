/** The true words, which {@link keyward.content.words.TrueWords} lists. */
@NullMarked
package keyward.content.words;

import org.jspecify.annotations.NullMarked;
