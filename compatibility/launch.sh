# Sourced by compatibility/run and benchmarks/run.
# launch FOLDER PROFILES MAIN_CLASS ARGUMENT... builds what is stale, quietly and to standard error, then runs the class.
launch() {
  local folder=$1 module=$1/runner profiles=$2 main=$3 root built
  shift 3
  root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
  built=$root/$module/target/built
  if [[ ! -f $built || -z ${UDFKIT_SKIP_BUILD:-} && -n $(find "$root" -name target -prune -o -type f -newer "$built" \
      \( -path '*/src/main/*' -o -name pom.xml \) -print -quit) ]]; then
    echo "Building $folder" >&2
    (cd "$root" && mvn -B -q -Dquick -Dmaven.test.skip -Dudf.skip -P"$profiles" \
      -pl "$folder/functions,$module" -am package) >&2
    touch "$built"
  fi
  exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dudfkit.root="$root" \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
    -cp "$root/$module/target/classes:$(<"$root/$module/target/classpath")" "$main" "$@"
}
