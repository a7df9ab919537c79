/**
 * The game and its libraries as one module of the bundle's runtime. Java refuses an AOT cache once the date of a jar
 * has changed, as it does in a plain copy, but it asks only for the size of the runtime's own modules.
 */
module keyward {
    // JLine traps signals through sun.misc.Signal.
    requires jdk.unsupported;
}
