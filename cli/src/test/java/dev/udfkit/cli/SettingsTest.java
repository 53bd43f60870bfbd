package dev.udfkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @TempDir
    Path folder;

    private Path site(String... assignments) throws IOException {
        StringBuilder xml = new StringBuilder("<configuration>");
        for (String assignment : assignments) {
            xml.append("<property><name>%s</name><value>%s</value></property>"
                    .formatted((Object[]) assignment.split("=", 2)));
        }
        return Files.writeString(folder.resolve("hive-site.xml"), xml + "</configuration>");
    }

    private Run sql(Object... arguments) {
        return Run.with(Map.of("UDFKIT_CONF_DIR", folder.toString()), "", arguments);
    }

    @Test
    void eachLayerCoversTheLastAndSaysSo() throws IOException {
        Path site = site("my.a=site", "my.b=site", "my.c=site");
        assertThat(sql(
                                "sql",
                                "-D",
                                "my.b=line",
                                "--hiveconf",
                                "my.c=line",
                                "-e",
                                "set my.c=set; show settings; show settings hive.map.aggr")
                        .rows()
                        .lines())
                .containsExactly(
                        "my.a\tsite\t" + site,
                        "my.b\tline\tcommand line",
                        "my.c\tset\tSET",
                        "hive.map.aggr\ttrue\tdefault");
    }

    @Test
    void resetGoesBackToTheLayerBelow() {
        assertThat(sql("sql", "-Dhive.map.aggr=false", "-e", "set hive.map.aggr=true; reset; show settings")
                        .rows())
                .isEqualTo("hive.map.aggr\tfalse\tcommand line\n");
    }

    @Test
    void aProductionSiteFileTunesSqlAndReachesNothing() throws IOException {
        Path warehouse = Files.createDirectory(folder.resolve("warehouse"));
        Path site = site(
                "hive.default.nulls.last=false",
                "hive.metastore.uris=thrift://127.0.0.1:1",
                "fs.defaultFS=hdfs://127.0.0.1:1",
                "hive.metastore.warehouse.dir=" + warehouse,
                "hive.metastore.warehouse.external.dir=" + warehouse,
                "hive.exec.scratchdir=" + warehouse,
                "hive.execution.engine=tez",
                "hive.execution.mode=llap",
                "hive.support.concurrency=true",
                "hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager",
                "hive.exec.post.hooks=org.apache.atlas.hive.hook.HiveHook",
                "hive.metastore.event.listeners=org.apache.hive.hcatalog.listener.DbNotificationListener",
                "hive.metastore.filter.hook=com.example.RangerFilterHook",
                "hive.metastore.alter.impl=com.example.AuditedAlterHandler",
                "metastore.catalog.default=spark",
                "hive.metastore.sasl.enabled=true",
                "hive.security.authorization.enabled=true",
                "hive.security.authorization.manager=org.apache.ranger.authorization.hive.authorizer.RangerHiveAuthorizerFactory",
                "javax.jdo.option.ConnectionPassword=s3cr3t");
        String rows = sql(
                        "sql",
                        "-e",
                        "create table t (a int); insert into t values (1), (null); select a from t order by a;"
                                + " alter table t rename to u; show settings")
                .rows();
        assertThat(rows)
                .startsWith("NULL\n1\n")
                .contains("hive.metastore.uris\tNULL\tpinned, ignoring " + site)
                .doesNotContain("s3cr3t");
        assertThat(warehouse).isEmptyDirectory();
    }

    @Test
    void namesADamagedSiteFile() throws IOException {
        Path site = Files.writeString(folder.resolve("hive-site.xml"), "<configuration><property>");
        assertThat(sql("sql", "-e", "select 1").failure(2)).startsWith(site + " is not a Hadoop configuration file");
    }
}
