package dev.udfkit.harness.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds whether a function, with its libraries, can reach a socket, a process or a file write. */
public final class SideEffects {
    /**
     * One way to do harm.
     *
     * @param effect "a socket", "a process", "a file write" or "any code"
     * @param path the calls that lead to it, from the function's class
     */
    public record Reach(String effect, List<String> path, StackTraceElement location) {
        @Override
        public String toString() {
            return "it can reach " + effect + ": " + String.join(" -> ", path);
        }
    }

    private record Sink(String effect, Pattern calls) {
        Sink(String effect, String... calls) {
            this(effect, Pattern.compile(String.join("|", calls)));
        }
    }

    private static final List<Sink> SINKS = List.of(
            new Sink(
                    "a socket",
                    "java/net/\\w*Socket\\.",
                    "java/net/URL\\.(open|getContent)",
                    "java/net/\\w*URLConnection\\.(connect|getInputStream|getOutputStream|getResponse)",
                    "java/net/http/",
                    "java/net/Inet[46]?Address\\.(getByName|getAllByName|getLocalHost|get\\w*HostName|isReachable)",
                    "java/net/InetSocketAddress\\.<init>\\(Ljava/lang/String",
                    "java/nio/channels/\\w*(Socket|Datagram)Channel\\.open",
                    "javax/net/.*\\.create\\w*Socket",
                    "javax?/sql/\\w+\\.(getConnection|connect)",
                    "javax/naming/.*Context\\.",
                    "java/rmi/.*\\.(lookup|getRegistry|createRegistry|exportObject)",
                    "javax/management/remote/",
                    ".*jackson/[^(]*\\(Ljava/net/URL;",
                    "com/sun/net/httpserver/",
                    "javax/xml/parsers/\\w+\\.parse\\(Ljava/lang/String",
                    "org/apache/hadoop/(ipc|net)/",
                    "org/apache/hadoop/hive/ql/session/SessionState\\.(start|(add|delete)_resource|get\\w*(Authenticator|Authoriz|Hive(Db)?\\(|Txn|Tez))",
                    "org/apache/hadoop/hive/(ql/metadata/Hive|metastore/\\w*Client)\\."),
            new Sink(
                    "a process",
                    "java/lang/Runtime\\.exec",
                    "java/lang/ProcessBuilder\\.start",
                    "java/lang/ProcessHandle\\.destroy",
                    "java/awt/Desktop\\.",
                    "org/apache/hadoop/security/\\w+\\.(get\\w*Group|login|relogin)",
                    "org/apache/hadoop/util/Shell\\S*\\.exec"),
            new Sink(
                    "a file write",
                    "java/io/(FileOutputStream|FileWriter|RandomAccessFile)\\.<init>",
                    "java/(io/PrintWriter|io/PrintStream|util/Formatter)\\.<init>\\(Ljava/(lang/String|io/File);",
                    "java/io/File\\.(delete|mkdir|create|renameTo|set)",
                    "java/nio/file/Files\\.(write|newOutputStream|newBufferedWriter|newByteChannel|create|delete|move|copy|set)",
                    "java/nio/file/FileSystems\\.newFileSystem",
                    "java/nio/channels/\\w*FileChannel\\.open",
                    "java/util/logging/(File|Socket)Handler\\.",
                    "java/util/prefs/",
                    ".*jackson/[^(]*\\.(write|create\\w*Generator)\\w*\\(Ljava/io/File;",
                    "javax/imageio/ImageIO\\.write",
                    "javax/xml/transform/stream/StreamResult\\.<init>\\(Ljava/(lang/String|io/File);",
                    "org/apache/hadoop/fs/(\\w*FileSystem|FileContext|FileUtil|FsShell|Trash)\\.",
                    "org/apache/hadoop/io/\\w+File(\\$Writer)?\\.(<init>|create)"),
            new Sink("any code", "javax/script/\\w+\\.(eval|invoke)", "groovy/lang/Groovy(Shell|ClassLoader)\\."));

    /**
     * The JDK, logging, the parts of the engine that every function uses, and libraries of values that look as if they could reach anything. Calls into them are judged by SINKS. */
    private static final Pattern NOT_FOLLOWED = Pattern.compile(
            String.join(
                    "|",
                    "(java|javax|jdk|sun|com/sun|org/xml|org/w3c)/",
                    "org/(slf4j|apache/log4j|apache/logging|apache/commons/logging)/",
                    ".*(jackson/(core|databind)|codehaus/jackson|google/gson|joda/time|commons/(lang3?|math3?))/",
                    ".*google/common/(base|cache|collect|hash|math|primitives)/",
                    "org/apache/hadoop/(io|conf|fs|mapred|mapreduce|security|util)/",
                    "org/apache/hadoop/hive/(serde2|common/type|conf|ql/session|ql/plan|ql/udf/ptf|ql/exec/vector)/",
                    "org/apache/hadoop/hive/ql/exec/(FunctionRegistry|MapredContext|PTF|ExprNode|\\w*UDAF|\\w*UDF|\\w*Resolver|\\w*Exception)"));

    private static final Pattern OPENS_A_URL = Pattern.compile("java/net/URL|.*jackson/.*\\(Ljava/net/URL;");
    private static final Pattern FINDS_A_RESOURCE = Pattern.compile(".*\\.getResources?\\(");
    private static final Pattern LOADS_BY_NAME =
            Pattern.compile("[^.]*+\\.(forName|loadClass|getClass\\w*)\\(.*Ljava/lang/String;.*\\)Ljava/lang/Class;");
    private static final Pattern LISTS_METHODS = Pattern.compile("java/lang/Class\\.get(Declared)?Methods\\(");
    private static final Pattern INVOKES = Pattern.compile(
            "java/lang/(reflect/Method|invoke/MethodHandle)\\.invoke|java/lang/reflect/Constructor\\.newInstance|.*Utils\\.invoke");
    private static final Pattern DANGEROUS_CLASS = Pattern.compile(
            "java\\.(lang\\.(Runtime|ProcessBuilder)|net\\.(\\w*Socket|URL)|io\\.File\\w*|nio\\.file\\.Files)");
    private static final Pattern EXITS = Pattern.compile("java/lang/(System|Runtime)\\.(exit|halt)\\(");

    private static final Map<String, Optional<Sink>> SINK_BY_TARGET = new ConcurrentHashMap<>();

    private final ClassFiles files;
    private final String function;
    private final List<Reached> code;
    private @Nullable Reach nearest;
    private final Authorship authorship;

    /** Takes the internal name of the function's class, such as {@code com/example/Clip}. */
    public SideEffects(ClassFiles files, String function) {
        this.authorship = new Authorship(function);
        this.files = files;
        this.function = function;
        this.code = CallGraph.until(files, function, SideEffects::isFollowed, method -> {
            nearest = sinkIn(method).orElse(null);
            return nearest != null;
        });
    }

    private static boolean isFollowed(String name) {
        return !NOT_FOLLOWED.matcher(name).lookingAt();
    }

    private static Optional<Reach> sinkIn(Reached method) {
        return method.sites()
                .flatMap(site -> SINK_BY_TARGET
                        .computeIfAbsent(
                                site.target(),
                                _ -> SINKS.stream()
                                        .filter(sink -> site.calls(sink.calls))
                                        .findFirst())
                        .filter(sink -> !site.calls(OPENS_A_URL)
                                || method.sites().noneMatch(each -> each.calls(FINDS_A_RESOURCE)))
                        .map(sink -> reach(sink.effect, site))
                        .stream())
                .findFirst();
    }

    /** The nearest socket, process or file write, or reflection that could name one. */
    public Optional<Reach> harm() {
        if (code.isEmpty()) {
            return Optional.of(new Reach(
                    "any code", List.of("its class file cannot be read"), new StackTraceElement("", "", null, -1)));
        }
        if (nearest != null) {
            return Optional.of(nearest);
        }
        boolean choosesAtRunTime = ownSites()
                .anyMatch(site -> (site.calls(LOADS_BY_NAME)
                                && site.before()
                                        .limit(1)
                                        .allMatch(each -> each.text().isEmpty()))
                        || site.calls(LISTS_METHODS)
                        || site.text()
                                .filter(DANGEROUS_CLASS.asMatchPredicate())
                                .isPresent());
        return choosesAtRunTime
                ? ownSites().filter(site -> site.calls(INVOKES)).findFirst().map(site -> reach("any code", site))
                : Optional.empty();
    }

    /** A call that stops the JVM. */
    public Optional<Reach> exit() {
        List<Reached> all = nearest == null ? code : CallGraph.from(files, function, SideEffects::isFollowed);
        return all.stream()
                .flatMap(Reached::sites)
                .filter(site -> site.calls(EXITS))
                .findFirst()
                .map(site -> reach("the end of the JVM", site));
    }

    private Stream<Site> ownSites() {
        return code.stream().filter(each -> authorship.isOwn(each.owner().name)).flatMap(Reached::sites);
    }

    private static Reach reach(String effect, Site site) {
        List<String> path = new ArrayList<>(site.in().path());
        path.add(site.targetName());
        return new Reach(effect, path, site.suspect(effect).location());
    }
}
