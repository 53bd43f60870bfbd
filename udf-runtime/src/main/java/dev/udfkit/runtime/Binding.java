package dev.udfkit.runtime;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** The overload that a call chose, with readers for the inspectors that it came with. */
public final class Binding {
    final Signature signature;
    final Match match;
    final SqlType result;
    final ObjectInspector resultInspector;
    private final int overload;
    private final ObjectInspector[] inspectors;
    private final List<Parameter> parameters = new ArrayList<>();

    Binding(int overload, Signature signature, Match match, ObjectInspector[] inspectors) {
        this.overload = overload;
        this.signature = signature;
        this.match = match;
        this.inspectors = inspectors.clone();
        for (Parameter declared : signature.parameters) {
            parameters.add(new Parameter(declared.name, declared.type.resolve(match), declared.nullable));
        }
        result = signature.result.resolve(match);
        resultInspector = inspectorOf(result.typeInfo());
    }

    static ObjectInspector inspectorOf(TypeInfo type) {
        return TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type);
    }

    /** The position of the chosen signature among those declared. */
    public int overload() {
        return overload;
    }

    public BooleanReader booleanReader(int parameter) {
        return PrimitiveReaders.booleans((PrimitiveObjectInspector) inspectors[parameter]);
    }

    public LongReader longReader(int parameter) {
        return PrimitiveReaders.longs((PrimitiveObjectInspector) inspectors[parameter]);
    }

    public DoubleReader doubleReader(int parameter) {
        Parameter declared = parameters.get(parameter);
        return PrimitiveReaders.doubles(
                (PrimitiveObjectInspector) inspectors[parameter], declared.type == SqlTypes.FLOAT, declared.subject());
    }

    /** The caller knows the Java type, having declared the signature. */
    @SuppressWarnings("unchecked")
    public <T> Reader<T> reader(int parameter) {
        Parameter declared = parameters.get(parameter);
        if (signature.isVarargs() && parameter == parameters.size() - 1) {
            return (Reader<T>) ((ArrayType) declared.type).varargsReader(inspectors, parameter, declared.subject());
        }
        ObjectInspector inspector = inspectors[parameter];
        Reader<T> reader = (Reader<T>) declared.type.reader(inspector, declared.subject());
        return inspector instanceof ConstantObjectInspector && declared.type.isImmutable()
                ? Readers.caching(reader, (ConstantObjectInspector) inspector)
                : reader;
    }

    /** For an array, a list or a map that the method only reads, and only during the call. It then needs no copy. */
    @SuppressWarnings("unchecked")
    public <T> Reader<T> lender(int parameter) {
        Parameter declared = parameters.get(parameter);
        ObjectInspector inspector = inspectors[parameter];
        Reader<?> lender = Readers.isVoid(inspector) ? null : declared.type.lender(inspector, declared.subject());
        return lender == null ? reader(parameter) : (Reader<T>) lender;
    }

    @SuppressWarnings("unchecked")
    public <T> Writer<T> writer() {
        return (Writer<T>) result.writer();
    }

    Parameter parameter(int position) {
        return parameters.get(position);
    }

    Constants constants() {
        int first = signature.firstConstant();
        return new Constants(parameters.subList(first, parameters.size()), inspectors, first);
    }
}
