package dev.udfkit.harness;

import dev.udfkit.harness.generate.RandomValues;
import dev.udfkit.harness.generate.Simpler;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.harness.value.Typed;
import java.lang.reflect.Type;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/**
 * jqwik generators for any Hive type, rich in edge cases, for use in an author's own {@code @Property}.
 *
 * <p>They give the plain values that the assertions take. One value in eight is NULL, at every depth; add
 * {@code .filter(Objects::nonNull)} to leave it out at the top.
 */
public final class HiveArbitraries {
    private static final int ONE_NULL_IN = 8;

    private record Shrinking(@Nullable Object value) implements Shrinkable<Object> {
        @Override
        public Stream<Shrinkable<Object>> shrink() {
            return Simpler.than(value).map(Shrinking::new);
        }

        @Override
        public ShrinkingDistance distance() {
            return ShrinkingDistance.of(Simpler.size(value));
        }
    }

    private HiveArbitraries() {}

    /** Values of a type such as {@code map<string,array<decimal(10,2)>>}. */
    public static Arbitrary<Object> of(String hiveType) {
        return of(HiveTypes.parse(hiveType));
    }

    /** Values of the Hive type that a Java type stands for. A record or a plain class gives a {@code Struct}. */
    public static Arbitrary<Object> of(Type javaType) {
        return of(HiveTypes.of(javaType));
    }

    public static Arbitrary<Object> of(TypeInfo type) {
        return Arbitraries.<Object>fromGenerator(
                random -> new Shrinking(random.nextInt(ONE_NULL_IN) == 0 ? null : RandomValues.any(type, random)));
    }

    /** Values of a type with that type attached, so that an assertion passes even a NULL as that type. */
    public static Arbitrary<Typed> typed(String hiveType) {
        TypeInfo type = HiveTypes.parse(hiveType);
        return of(type).map(value -> new Typed(type, value, false));
    }
}
