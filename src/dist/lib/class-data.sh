# Part of the launcher: makes the class-data archive for $java and $jar in $cache, behind the game that is starting.
# That game lists the classes it loads. If anything here fails, Keyward only starts more slowly.

rehearse() {
    list=$1
    shift
    # shellcheck disable=SC2086 # The settings are a list of words.
    printf 'wait\nlook\n' | KEYWARD_HOME=$aside nice "$java" $play \
        "-XX:DumpLoadedClassList=$aside/$list.list" -jar "$jar" "$@"
}

make_archive() {
    touch -r "$jar" "$aside/jar" && touch -r "$java" "$aside/java" || return
    sleep 2
    # An archive without the screen's classes would be kept, and be of little use.
    grep -q lanterna/screen "$aside/game.list" || return
    rehearse new --plain --new
    rehearse resume --plain
    rehearse solve solve --seed 1 --depth 1
    # Newer JDKs number the classes, and the numbers of different lists clash.
    sed -e '/ source: /d' -e 's/ id: [0-9]*$//' "$aside"/*.list | awk '!seen[$0]++' >"$aside/classes"
    nice "$java" -Xshare:dump -Xmx256m "-XX:SharedClassListFile=$aside/classes" \
        "-XX:SharedArchiveFile=$aside/classes.jsa" -cp "$jar" || return
    # A truncated archive would crash Java, so it is whole and on disk before it gets its name.
    sync "$aside/classes.jsa"
    mv -f "$aside/classes.jsa" "$aside/java" "$aside/jar" "$cache"
}

# One at a time. A folder that is minutes old was left by a job that was killed.
aside=$cache/aside
if { mkdir -p "$cache" && find "$cache" -name aside -prune -mmin +2 -exec rm -rf {} + && mkdir "$aside"; } 2>/dev/null
then
    sharing=-XX:DumpLoadedClassList=$aside/game.list
    ( (
        trap '' HUP TSTP
        make_archive
        rm -rf "$aside"
    ) </dev/null >/dev/null 2>&1 &)
fi
