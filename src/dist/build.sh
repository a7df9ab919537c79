# Part of the launcher, in a checkout only: builds $jar if it is missing or older than its sources.
# The build renames the finished jar into place, so a start or a game that overlaps it never sees half of one.

stale() {
    [ ! -f "$jar" ] || [ "$root/pom.xml" -nt "$jar" ] || [ -n "$(find "$root/src/main" -newer "$jar")" ]
}

# The lock is a link that names its owner. A dead owner's lock is never removed, which two waiters could both do:
# they compete for a second link, named after that owner.
lock() {
    name=$work/lock
    until ln -s $$ "$name" 2>/dev/null; do
        owner=$(readlink "$name") || [ -d "$work" ] || fail "$work was removed during the build."
        if [ -z "$owner" ] || { [ "$owner" != $$ ] && kill -0 "$owner" 2>/dev/null; }; then
            sleep 1
            name=$work/lock
        else
            name=$name.$owner
        fi
    done
}

build() {
    command -v mvn >/dev/null || fail "Maven was not found. Keyward needs it to build itself from a checkout."
    work=$root/target/launcher
    { mkdir -p "$work" && ln -s $$ "$work/probe.$$" && rm "$work/probe.$$"; } 2>/dev/null ||
        fail "cannot build in $work. Run 'mvn package' where the checkout can be written to."
    echo 'Building Keyward...' >&2
    lock
    trap 'rm -f "$work"/lock*' EXIT
    trap 'exit 130' HUP INT TERM
    stale || return 0
    touch "$work/started"
    if ! (cd "$root" && mvn -B -q -Dquick -DjarOnly package) </dev/null >"$work/build.log" 2>&1; then
        cat "$work/build.log" >&2
        fail "the build failed. It needs JDK 17 or newer and, the first time, Maven's repository."
    fi
    # A file that was edited during the build must still count as newer.
    touch -r "$work/started" "$jar"
}

if stale; then
    (build) || exit
fi
