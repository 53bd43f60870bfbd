package dev.udfkit.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConversionsTest {
    @Test
    void allowsWhatHiveAllowsAndOtherwiseOnlyParsing() {
        for (PrimitiveCategory from : EnumSet.complementOf(EnumSet.of(PrimitiveCategory.VOID))) {
            for (PrimitiveCategory to : PrimitiveCategory.values()) {
                long cost = Conversions.cost(from, to);
                assertThat(cost != Conversions.NONE && cost != Conversions.PARSED)
                        .as("%s to %s", from, to)
                        .isEqualTo(TypeInfoUtils.implicitConvertible(from, to));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    int              | bigint           | bigint
                    decimal(5,4)     | int              | decimal(14,4)
                    decimal(38,0)    | decimal(3,2)     | decimal(38,0)
                    decimal(5,4)     | double           | double
                    char(2)          | varchar(9)       | string
                    array<void>      | array<date>      | array<date>
                    map<int,tinyint> | map<string,int>  | map<string,int>
                    struct<a_b:int>  | struct<ab:float> | struct<a_b:float>
                    struct<a:int>    | struct<b:int>    | null
                    boolean          | string           | null
                    date             | int              | null
                    """)
    void findsTheCommonType(String a, String b, String common) {
        assertThat(String.valueOf(CommonTypes.of(
                        TypeInfoUtils.getTypeInfoFromTypeString(a), TypeInfoUtils.getTypeInfoFromTypeString(b))))
                .isEqualTo(common);
    }
}
