package dev.udfkit.harness.call;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hive.com.esotericsoftware.kryo.kryo5.Kryo;
import org.apache.hive.com.esotericsoftware.kryo.kryo5.io.Input;
import org.apache.hive.com.esotericsoftware.kryo.kryo5.io.Output;
import org.jspecify.annotations.Nullable;

/** Sends an object through Hive's plan serialiser. Each class loader needs its own, since Kryo caches by name. */
final class PlanCopier {
    private final ClassLoader loader;
    private @Nullable Kryo kryo;

    PlanCopier(ClassLoader loader) {
        this.loader = loader;
    }

    synchronized <T> T copy(Class<T> type, T object) {
        Kryo copier = kryo;
        if (copier == null) {

            copier = SerializationUtilities.createNewKryo();
            copier.setClassLoader(loader);
        }
        // A failure leaves Kryo half-way through an object, so it is kept only after a success.
        kryo = null;
        try (Output out = new Output(512, -1)) {
            copier.writeClassAndObject(out, object);
            T copy = type.cast(copier.readClassAndObject(new Input(out.getBuffer(), 0, out.position())));
            kryo = copier;
            return copy;
        } catch (RuntimeException | StackOverflowError | LinkageError e) {
            throw new CopyFailure(true, "Kryo cannot copy " + fieldPath(e) + ": " + Failures.describe(e), e);
        }
    }

    private static String fieldPath(Throwable failure) {
        List<String> fields = new ArrayList<>(String.valueOf(failure.getMessage())
                .lines()
                .dropWhile(line -> !line.startsWith("Serialization trace"))
                .skip(1)
                .map(line -> line.replaceAll(" \\(.*", ""))
                .toList());
        Collections.reverse(fields);
        return fields.isEmpty() ? "the object" : "the field " + String.join(".", fields);
    }
}
