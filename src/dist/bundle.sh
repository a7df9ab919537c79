#!/bin/sh
# Run by mvn -Pbundle package:  bundle.sh JDK VERSION
# Adds a Java runtime and its AOT cache to the archive, in target/bundle, and packs that as the Linux bundle.
set -eu
jdk=$1
name=keyward-$2
work=$PWD/target/bundle
root=$work/$name

if [ "$(uname -sm)" != 'Linux x86_64' ] || ! grep -q '^JAVA_VERSION="25' "$jdk/release"; then
    echo 'The bundle is made on x86-64 Linux, with JAVA_HOME set to JDK 25.' >&2
    exit 1
fi

rm -rf "$work"
mkdir -p "$work/home"
tar -xzf "target/$name.tar.gz" -C "$work"
rm "$root/keyward.cmd" "$root/lib/class-data.sh"

cp "$root/lib/keyward.jar" "$work/keyward.jar"
"$jdk/bin/java" src/dist/PlainRecords.java "$work/keyward.jar"
"$jdk/bin/javac" -nowarn --patch-module "keyward=$work/keyward.jar" -d "$work/module" src/dist/module/module-info.java
"$jdk/bin/jar" --update --file "$work/keyward.jar" --module-version "$2" -C "$work/module" module-info.class
# Modules are left uncompressed: they load faster, and xz then packs them smaller.
"$jdk/bin/jlink" --module-path "$work/keyward.jar" --add-modules keyward --output "$root/runtime" \
    --strip-java-debug-attributes --no-header-files --no-man-pages
[ ! -f "$jdk/NOTICE" ] || cp "$jdk/NOTICE" "$root/runtime/legal"
cp "$jdk/release" "$root/runtime/legal/JDK-RELEASE"

# JLine looks here first, and then need not unpack its library into a temporary folder at every start.
(cd "$work" && "$jdk/bin/jar" --extract --file keyward.jar org/jline/nativ/Linux/x86_64)
mkdir "$root/lib/Linux"
mv "$work/org/jline/nativ/Linux/x86_64" "$root/lib/Linux"

# Cached adapters are machine code for this processor, and the player's may be older.
"$root/runtime/bin/java" "-XX:AOTCacheOutput=$root/lib/keyward.aot" -XX:+UnlockDiagnosticVMOptions \
    -XX:-AOTAdapterCaching -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xlog:disable -Xlog:all=error \
    -Djdk.reflect.useNativeAccessorOnly=true "-Dlibrary.jline.path=$root/lib" --enable-native-access=keyward \
    -m keyward/keyward.cli.build.Training "$work/home" </dev/null >"$work/training.log" || {
    cat "$work/training.log" >&2
    exit 1
}
# This fails if the launcher's options and the cache do not agree.
KEYWARD_JAVA_OPTS='-XX:AOTMode=on -Xlog:aot=warning:stderr' "$root/keyward" --version >/dev/null

chmod -R u+w,go=u-w "$root"
tar -cf "$work/bundle.tar" -C "$work" --dereference --hard-dereference --sort=name --owner=0 --group=0 "$name"
xz -T2 -c "$work/bundle.tar" >"target/$name-linux-x64.tar.xz"
