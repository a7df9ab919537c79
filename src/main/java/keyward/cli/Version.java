package keyward.cli;

import java.lang.module.ModuleDescriptor;
import java.util.Objects;
import keyward.rules.Rules;

/** What {@code --version} prints. The word list's and Lanterna's terms both ask for their notices here. */
final class Version {
    private Version() {}

    /** The bundle runs the game as a module, which has no manifest. */
    private static String number() {
        ModuleDescriptor module = Version.class.getModule().getDescriptor();
        String number = module == null
                ? Version.class.getPackage().getImplementationVersion()
                : module.rawVersion().orElse(null);
        return Objects.requireNonNullElse(number, "(unpackaged)") + ", rules version " + Rules.VERSION;
    }

    static String text() {
        return "Keyward " + number() + """


                The word list includes The UK Advanced Cryptics Dictionary,
                Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.
                It is derived from SCOWL, Copyright 2000-2018 by Kevin Atkinson.
                Keyward uses Lanterna, Copyright (C) 2010-2024 Martin Berglund, under the
                GNU LGPL version 3, and JLine, picocli and Gson. The full notices, the LGPL and
                the GPL are in the jar, under META-INF/licenses and META-INF/words.
                """;
    }
}
