package keyward.cli;

import java.util.Objects;

/** What {@code --version} prints. The word list's and Lanterna's terms both ask for their notices here. */
final class Version {
    private Version() {}

    static String text() {
        return "Keyward "
                + Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "(unpackaged)")
                + """


                The word list includes The UK Advanced Cryptics Dictionary,
                Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.
                It is derived from SCOWL, Copyright 2000-2018 by Kevin Atkinson.
                Keyward uses Lanterna, Copyright (C) 2010-2024 Martin Berglund, under the
                GNU LGPL version 3, and JLine, picocli and Gson. The full notices, the LGPL and
                the GPL are in the jar, under META-INF/licenses and META-INF/words.
                """;
    }
}
