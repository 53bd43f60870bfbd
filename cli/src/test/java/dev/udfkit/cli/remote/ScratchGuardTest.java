package dev.udfkit.cli.remote;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.engine.Statement;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScratchGuardTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "USE default",
                "drop database if exists sales cascade",
                "DROP TABLE IF EXISTS sales.orders",
                "drop /* old */ view `sales` . `orders`",
                "drop table `sales.orders`",
                "drop table ${table}",
                "drop table sales_${env}.orders",
                "create or replace view sales.v as select 1",
                "truncate table sales.orders",
                "delete from sales.orders",
                "from t insert into t2 select * insert overwrite table sales.orders select *",
                "explain analyze insert into sales.orders values (1)",
                "alter table t rename to sales.t",
                "create table t (a int) location '/data/orders'",
                "insert overwrite directory '/data' select 1",
                "load data inpath '/data' into table t",
                "dfs -rm -r /data"
            })
    void refuses(String sql) {
        assertThatThrownBy(() -> ScratchGuard.check(Statement.of(sql))).hasMessageContaining("scratch database");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "drop table if exists orders",
                "create table t as select o.location from sales.orders o",
                "create view v as select * from sales.orders",
                "insert into t select 'drop table sales.orders' from sales.orders",
                "insert into t values (${x}, 1.5)",
                "select o.id from sales.orders o",
                "create temporary function f as 'a.b.C'",
                "load data local inpath 'a.txt' into table t",
                "set a.b=c"
            })
    void allows(String sql) {
        assertThatCode(() -> ScratchGuard.check(Statement.of(sql))).doesNotThrowAnyException();
    }
}
