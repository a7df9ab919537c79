/**
 * Seeds and the streams derived from them. Every algorithm here is part of what a seed means, so each is our own and
 * pinned by test vectors.
 */
@NullMarked
package keyward.random;

import org.jspecify.annotations.NullMarked;
