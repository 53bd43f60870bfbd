# Sourced by compatibility/run and benchmarks/run.
# launch FOLDER PROFILES OTHER_MODULES MAIN_CLASS ARGUMENT... builds what is stale, to standard error, and runs the class.
launch() {
  local folder=$1 module=$1/runner profiles=$2 others=$3 main=$4 root built
  shift 4
  root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
  built=$root/$module/target/built
  if [[ ! -f $built || -z ${UDFKIT_SKIP_BUILD:-} && -n $(find "$root" -name target -prune -o -type f -newer "$built" \
      \( -path '*/src/main/*' -o -name pom.xml \) -print -quit) ]]; then
    echo "Building $folder" >&2
    # Maven would keep what an earlier processor generated.
    rm -rf "${root:?}/$folder/functions/target"
    (cd "$root" && mvn -B -q -Dquick -Dmaven.test.skip -Dudf.skip -P"$profiles" \
      -pl "$others,$module" -am package) >&2
    touch "$built"
  fi
  exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dudfkit.root="$root" \
    --add-opens=java.base/java.net=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow \
    -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
    -cp "$root/$module/target/classes:$(<"$root/$module/target/classpath")" "$main" "$@"
}
