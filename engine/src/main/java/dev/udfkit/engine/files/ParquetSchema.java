package dev.udfkit.engine.files;

import static org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory.getListTypeInfo;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.EnumLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.JsonLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.ListLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapKeyValueTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.StringLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;

/** The Hive types of a Parquet file. Hive's own {@code LIKE FILE} refuses the timestamps that most tools write. */
final class ParquetSchema {
    private final Source source;
    private final String column;

    private ParquetSchema(Source source, String column) {
        this.source = source;
        this.column = column;
    }

    static Map<String, TypeInfo> columns(Source source, Path file) throws IOException {
        ParquetReadOptions options = ParquetReadOptions.builder(new PlainParquetConfiguration()).build();
        try (ParquetFileReader reader = ParquetFileReader.open(new LocalInputFile(file), options)) {
            Map<String, TypeInfo> given = source.schema();
            Map<String, TypeInfo> types = new LinkedHashMap<>();
            for (Type field : reader.getFileMetaData().getSchema().getFields()) {
                String name = field.getName().toLowerCase(Locale.ROOT);
                TypeInfo type = given.get(name);
                if (types.put(name, type != null ? type : new ParquetSchema(source, name).field(field)) != null) {
                    throw source.error("Two columns are named " + name + ", since Hive ignores case.");
                }
            }
            return types;
        }
    }

    private TypeInfo field(Type type) {
        return type.isRepetition(Type.Repetition.REPEATED) ? getListTypeInfo(value(type)) : value(type);
    }

    private TypeInfo value(Type type) {
        if (type.isPrimitive()) {
            return TypeInfoFactory.getPrimitiveTypeInfo(primitive(type.asPrimitiveType()));
        }
        GroupType group = type.asGroupType();
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        if (meaning instanceof ListLogicalTypeAnnotation) {
            Type repeated = group.getType(0);
            // The format's rules for lists of two levels, which older writers made.
            boolean isElement = repeated.isPrimitive()
                    || repeated.asGroupType().getFieldCount() != 1
                    || repeated.getName().equals("array")
                    || repeated.getName().equals(group.getName() + "_tuple");
            return getListTypeInfo(isElement ? value(repeated) : field(repeated.asGroupType().getType(0)));
        }
        if (meaning instanceof MapLogicalTypeAnnotation || meaning instanceof MapKeyValueTypeAnnotation) {
            GroupType entry = group.getType(0).asGroupType();
            return TypeInfoFactory.getMapTypeInfo(field(entry.getType(0)), field(entry.getType(1)));
        }
        Map<String, TypeInfo> fields = new LinkedHashMap<>();
        group.getFields().forEach(field -> fields.put(field.getName().toLowerCase(Locale.ROOT), field(field)));
        return Schemas.struct(fields);
    }

    private String primitive(PrimitiveType type) {
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        String stored = switch (type.getPrimitiveTypeName()) {
            case BOOLEAN -> "boolean";
            case INT32 -> "int";
            case INT64 -> "bigint";
            case INT96 -> "timestamp";
            case FLOAT -> "float";
            case DOUBLE -> "double";
            case BINARY, FIXED_LEN_BYTE_ARRAY -> "binary";
        };
        if (meaning == null) {
            return stored;
        } else if (meaning instanceof StringLogicalTypeAnnotation
                || meaning instanceof EnumLogicalTypeAnnotation
                || meaning instanceof JsonLogicalTypeAnnotation) {
            return "string";
        } else if (meaning instanceof DateLogicalTypeAnnotation) {
            return "date";
        } else if (meaning instanceof TimestampLogicalTypeAnnotation) {
            return "timestamp";
        } else if (meaning instanceof DecimalLogicalTypeAnnotation decimal) {
            return "decimal(" + decimal.getPrecision() + "," + decimal.getScale() + ")";
        } else if (meaning instanceof IntLogicalTypeAnnotation integer) {
            if (integer.isSigned() || integer.getBitWidth() < Integer.SIZE) {
                return !integer.isSigned() || integer.getBitWidth() > Short.SIZE
                        ? stored
                        : integer.getBitWidth() == Byte.SIZE ? "tinyint" : "smallint";
            }
            throw unreadable(meaning, "Hive reads the upper half of its range as NULL.", stored);
        }
        throw unreadable(meaning, "Hive can read only the " + stored + " that it is stored as.", stored);
    }

    private RuntimeException unreadable(LogicalTypeAnnotation meaning, String reason, String stored) {
        return source.error("Column " + column + " has the Parquet type " + meaning + ". " + reason
                + source.settle("schema=" + column + " " + stored));
    }
}
