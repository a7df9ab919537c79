package keyward.cli;

import keyward.cli.common.UsageException;

/** Catches arguments that lost characters on their way into Java: such a seed would silently be another seed. */
final class Arguments {
    private Arguments() {}

    static void requireDecoded(String[] args) {
        // Unix leaves a replacement character. Windows leaves a question mark, unless its code page is UTF-8.
        String encoding = System.getProperty("sun.jnu.encoding", "UTF-8");
        boolean lossy = System.getProperty("os.name", "").startsWith("Windows") && !encoding.equals("UTF-8");
        for (int i = 0; i < args.length; i++) {
            if (args[i].indexOf('\uFFFD') >= 0 || (lossy && args[i].indexOf('?') >= 0)) {
                throw new UsageException("argument " + (i + 1) + " could not be read as " + encoding
                        + " text. Type it as UTF-8, under a UTF-8 locale such as LC_ALL=C.UTF-8");
            }
        }
    }
}
