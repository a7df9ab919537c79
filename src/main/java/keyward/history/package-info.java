/** What finished runs add up to: the facts of one run, a career of many, and feats. It reads no file. */
@NullMarked
package keyward.history;

import org.jspecify.annotations.NullMarked;
