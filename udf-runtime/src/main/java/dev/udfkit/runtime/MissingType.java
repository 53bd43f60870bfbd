package dev.udfkit.runtime;

import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** A type that this host does not have. No argument matches it, and it cannot be a result. */
final class MissingType extends SqlType {
    private final String name;

    MissingType(String name) {
        this.name = name;
    }

    @Override
    boolean acceptsValue(TypeInfo type, Match match) {
        return match.refuse(absence());
    }

    @Override
    TypeInfo typeInfo() {
        throw new BadValueException(absence());
    }

    @Override
    Reader<?> valueReader(ObjectInspector inspector, String subject) {
        throw new BadValueException(absence());
    }

    @Override
    Writer<Object> writer() {
        throw new BadValueException(absence());
    }

    @Override
    long sizeOf(Object value) {
        throw new BadValueException(absence());
    }

    private String absence() {
        return "this engine has no " + name;
    }

    @Override
    public String toString() {
        return name;
    }
}
