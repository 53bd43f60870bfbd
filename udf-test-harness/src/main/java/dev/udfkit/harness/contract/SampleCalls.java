package dev.udfkit.harness.contract;

import static java.util.stream.Collectors.joining;

import dev.udfkit.harness.call.Conditions;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Form;
import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Shuffle;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.report.SampleCall;
import dev.udfkit.harness.value.Values;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/** Writes calls down so that another JVM, or another version of the function, can repeat them. */
public final class SampleCalls {
    private static final int MAX_CALLS = 60;
    private static final String PART = ";";

    private SampleCalls() {}

    /** Takes from each signature in turn. An aggregate's call is a whole group. */
    static List<SampleCall> of(Host host, List<Exercise> exercises) {
        List<SampleCall> calls = new ArrayList<>();
        boolean grouped = host.subject().kind() == Subject.Kind.AGGREGATE;
        for (Exercise exercise : exercises) {
            exercise.samples().stream()
                    .flatMap(sample -> grouped
                            ? Stream.of(sample)
                            : IntStream.range(0, sample.size()).mapToObj(sample::only))
                    .sorted(Comparator.comparing(
                            sample -> !sample.toString().matches("(?s).*(['a-z ]I|[^\\x00-\\x7f]|\\d{4}-\\d\\d-).*")))
                    .limit(Math.max(6, MAX_CALLS / exercises.size()))
                    .forEach(call -> {
                        Trace trace = host.run(call, exercise.baseline());
                        if (trace.succeeded()) {
                            calls.add(new SampleCall(
                                    call.toString(), encode(call, exercise.baseline()), result(host, trace)));
                        }
                    });
        }
        return calls;
    }

    public static SampleCall.Result replay(Subject subject, SampleCall call) {
        List<String> parts = List.of(call.encoded().split(PART, -1));
        List<TypeInfo> types =
                parts.get(2).isEmpty() ? List.of() : TypeInfoUtils.getTypeInfosFromTypeString(parts.get(2));
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (String row : parts.subList(4, parts.size())) {
            String[] cells = row.split(",", -1);
            rows.add(IntStream.range(0, types.size())
                    .<@Nullable Object>mapToObj(
                            i -> Shuffle.read(types.get(i), Base64.getDecoder().decode(cells[i])))
                    .toList());
        }
        List<String> roles = List.of(parts.get(3).split(",", -1));
        List<Parameter> signature = IntStream.range(0, types.size())
                .mapToObj(i -> new Parameter(types.get(i), Parameter.Role.valueOf(roles.get(i)), null))
                .toList();
        Conditions conditions = Conditions.of(Form.valueOf(parts.get(0)));
        Host host = new Host(subject);
        Sample sample = Sample.of(signature, rows.get(0)).withRows(rows);
        return result(
                host, host.run(sample, Boolean.parseBoolean(parts.get(1)) ? conditions.inTwoStages() : conditions));
    }

    private static String encode(Sample call, Conditions conditions) {
        Stream<String> head = Stream.of(
                conditions.form(0).name(),
                String.valueOf(conditions.staged()),
                call.types().stream().map(TypeInfo::getTypeName).collect(joining(",")),
                call.parameters().stream().map(each -> each.role().name()).collect(joining(",")));
        Stream<String> rows = call.rows().stream()
                .map(row -> IntStream.range(0, call.width())
                        .mapToObj(i -> Base64.getEncoder()
                                .encodeToString(Shuffle.write(call.types().get(i), row.get(i))))
                        .collect(joining(",")));
        return Stream.concat(head, rows).collect(joining(PART));
    }

    private static SampleCall.Result result(Host host, Trace trace) {
        Throwable failure = trace.failure();
        if (failure != null) {
            return new SampleCall.Result(trace.resultType(), Failures.describe(failure), true);
        }
        Object value = switch (host.subject().kind()) {
            case SCALAR -> trace.rows().get(0).value();
            case AGGREGATE -> trace.end().value();
            case TABLE ->
                trace.outcomes().stream()
                        .flatMap(outcome -> Values.parts(outcome.value()).stream())
                        .toList();
        };
        return new SampleCall.Result(trace.resultType(), Values.sql(value), false);
    }
}
