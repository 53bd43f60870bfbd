package dev.udfkit.engine.internals;

import java.lang.reflect.Field;
import java.util.AbstractMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.hive.ql.exec.FunctionInfo;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.exec.Registry;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/**
 * The permanent functions of one engine. Hive keeps them in the static map of its built-in functions, from where they
 * would leak into other engines, so that map is replaced by one that sends qualified names here.
 */
public final class PermanentFunctions {
    private final Map<String, FunctionInfo> functions = new ConcurrentHashMap<>();

    static void install() {
        Registry system = Reach.get(Reach.field(FunctionRegistry.class, "system"), null);
        Field map = Reach.field(Registry.class, "mFunctions");
        Reach.set(map, system, new Router(Reach.get(map, system)));
    }

    private static final class Router extends AbstractMap<String, FunctionInfo> {
        private final Map<String, FunctionInfo> builtIns;

        Router(Map<String, FunctionInfo> builtIns) {
            this.builtIns = builtIns;
        }

        private static Map<String, FunctionInfo> permanent() {
            SessionState session = SessionState.get();
            return Optional.ofNullable(session)
                    .flatMap(state -> Configurations.find(state.getConf(), PermanentFunctions.class))
                    .map(engine -> engine.functions)
                    .orElseGet(HashMap::new);
        }

        private Map<String, FunctionInfo> holder(Object name) {
            return name.toString().indexOf('.') < 0 ? builtIns : permanent();
        }

        @Override
        public @Nullable FunctionInfo get(Object name) {
            return holder(name).get(name);
        }

        @Override
        public boolean containsKey(Object name) {
            return holder(name).containsKey(name);
        }

        @Override
        public @Nullable FunctionInfo put(String name, FunctionInfo function) {
            return holder(name).put(name, function);
        }

        @Override
        public @Nullable FunctionInfo remove(Object name) {
            return holder(name).remove(name);
        }

        @Override
        public Set<Map.Entry<String, FunctionInfo>> entrySet() {
            Map<String, FunctionInfo> all = new HashMap<>(builtIns);
            all.putAll(permanent());
            return all.entrySet();
        }
    }
}
