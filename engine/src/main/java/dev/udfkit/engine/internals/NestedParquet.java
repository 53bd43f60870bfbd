package dev.udfkit.engine.internals;

import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hive.conf.HiveConf.ConfVars;
import org.apache.hadoop.hive.ql.exec.TableScanOperator;
import org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat;
import org.apache.hadoop.hive.ql.optimizer.physical.Vectorizer;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/**
 * Hive's vectorized Parquet reader turns NULL elements into zeros and misreads decimal keys. So a scan that reads a
 * nested column goes by rows, unless the session has asked for vectorization by name.
 */
public final class NestedParquet {
    private NestedParquet() {}

    static void install() {
        Redirects.method(
                "org.apache.hadoop.hive.ql.optimizer.physical.Vectorizer$VectorizationDispatcher",
                "hasUnsupportedVectorizedParquetDataType",
                NestedParquet.class);
    }

    public static boolean hasUnsupportedVectorizedParquetDataType(
            Object dispatcher, Class<?> inputFormat, List<TypeInfo> columns) {
        if (inputFormat != MapredParquetInputFormat.class) {
            return false;
        }
        if (isVectorizationRequested()) {
            // Hive's own rule: its reader takes one level of nesting.
            return columns.stream().flatMap(NestedParquet::parts).anyMatch(NestedParquet::isNested);
        }
        Vectorizer vectorizer = Reach.get(Reach.field(dispatcher.getClass(), "this$0"), dispatcher);
        MapWork maps = Reach.get(Reach.field(Vectorizer.class, "currentBaseWork"), vectorizer);
        // A stage is vectorized only if it starts with one scan.
        List<Integer> read = ((TableScanOperator) maps.getWorks().getFirst()).getNeededColumnIDs();
        return (read == null ? columns.stream() : read.stream().map(columns::get)).anyMatch(NestedParquet::isNested);
    }

    private static boolean isNested(TypeInfo type) {
        return !(type instanceof PrimitiveTypeInfo);
    }

    private static Stream<TypeInfo> parts(TypeInfo type) {
        return switch (type) {
            case ListTypeInfo list -> Stream.of(list.getListElementTypeInfo());
            case MapTypeInfo map -> Stream.of(map.getMapKeyTypeInfo(), map.getMapValueTypeInfo());
            case StructTypeInfo struct -> struct.getAllStructFieldTypeInfos().stream();
            default -> Stream.empty();
        };
    }

    private static boolean isVectorizationRequested() {
        return SessionState.get()
                .getOverriddenConfigurations()
                .containsKey(ConfVars.HIVE_VECTORIZATION_ENABLED.varname);
    }
}
