# Part of the launcher: has $java make its class-data archive in $cache from a training run, behind the game that is
# starting. If anything here fails, Keyward only starts more slowly.

# One at a time. A folder that is minutes old was left by a job that was killed.
aside=$cache/aside
if { mkdir -p "$cache" && find "$cache" -name aside -prune -mmin +5 -exec rm -rf {} + && mkdir "$aside"; } 2>/dev/null
then
    rm -f "$cache/classes.jsa"
    ( (
        trap '' HUP TSTP
        sleep 2
        # A truncated archive would crash Java, so it is whole and on disk before it gets its name.
        # shellcheck disable=SC2086 # The settings are a list of words.
        nice "$java" $play "-XX:ArchiveClassesAtExit=$aside/classes.jsa" --enable-native-access=ALL-UNNAMED \
            -cp "$jar" keyward.cli.build.Training "$aside" &&
            sync "$aside/classes.jsa" && : >"$cache/log" && mv -f "$aside/classes.jsa" "$cache"
        rm -rf "$aside"
    ) </dev/null >/dev/null 2>&1 &)
fi
