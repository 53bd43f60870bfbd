package dev.udfkit.compatibility.host;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Spark in local mode, with Hive support. */
public final class SparkHost implements Host {
    private final SparkSession first;
    private boolean used;

    public SparkHost() {
        SparkConf conf = new SparkConf()
                .setMaster("local[*]")
                .setAppName("udfkit")
                .set("spark.ui.enabled", "false")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.driver.bindAddress", "127.0.0.1")
                .set("spark.local.dir", Host.path("spark"))
                .set("spark.sql.warehouse.dir", Host.path("warehouse"))
                .set("spark.sql.datetime.java8API.enabled", "true")
                .set(
                        "spark.sql.shuffle.partitions",
                        String.valueOf(Runtime.getRuntime().availableProcessors()));
        HiveSettings.metastore().forEach((name, value) -> conf.set("spark.hadoop." + name, value));
        first = SparkSession.builder().config(conf).enableHiveSupport().getOrCreate();
    }

    @Override
    public void session(Consumer<Statements> body) {
        SparkSession spark = used ? first.newSession() : first;
        if (used) {
            spark.sessionState().catalog().reset();
        }
        used = true;
        body.accept(sql -> execute(spark, sql));
    }

    private static Table execute(SparkSession spark, String sql) {
        Dataset<Row> result = spark.sql(sql);
        Table table = new Table();
        for (StructField column : result.schema().fields()) {
            table.addColumn(column.name(), column.dataType().catalogString());
        }
        ZoneId zone = ZoneId.of(spark.conf().get("spark.sql.session.timeZone"));
        for (Row row : result.collectAsList()) {
            List<@Nullable Object> values = new ArrayList<>();
            for (int i = 0; i < row.size(); i++) {
                values.add(plain(row.get(i), zone));
            }
            table.lines.add(CliText.line(values));
        }
        return table;
    }

    /** Uses only what Scala 2.12 and 2.13 share. */
    private static @Nullable Object plain(@Nullable Object value, ZoneId zone) {
        if (value instanceof Row) {
            Row struct = (Row) value;
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (int i = 0; i < struct.size(); i++) {
                fields.put(struct.schema().fieldNames()[i], plain(struct.get(i), zone));
            }
            return fields;
        }
        if (value instanceof scala.collection.Map) {
            Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
            for (Object element : elements(value)) {
                Tuple2<?, ?> entry = (Tuple2<?, ?>) element;
                entries.put(plain(entry._1(), zone), plain(entry._2(), zone));
            }
            return entries;
        }
        if (value instanceof scala.collection.Iterable) {
            List<Object> elements = elements(value);
            elements.replaceAll(element -> plain(element, zone));
            return elements;
        }
        return value instanceof Instant ? LocalDateTime.ofInstant((Instant) value, zone) : value;
    }

    private static List<Object> elements(Object collection) {
        List<Object> elements = new ArrayList<>();
        scala.collection.Iterator<?> iterator = ((scala.collection.Iterable<?>) collection).iterator();
        while (iterator.hasNext()) {
            elements.add(iterator.next());
        }
        return elements;
    }
}
