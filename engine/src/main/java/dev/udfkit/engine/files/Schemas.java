package dev.udfkit.engine.files;

import static java.util.stream.Collectors.joining;

import dev.udfkit.engine.SqlText;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.hive.serde2.typeinfo.UnionTypeInfo;

/** Reads and writes the columns of a table, which a struct type holds. */
public final class Schemas {
    private Schemas() {}

    /**
     * Reads columns as {@code CREATE TABLE} lists them: {@code id int, tags array<string>}.
     *
     * @throws IllegalArgumentException if they are not written so
     */
    public static StructTypeInfo parse(String columns) {
        Map<String, TypeInfo> types = new LinkedHashMap<>();
        for (String column : splitAtOuterCommas(columns.toLowerCase(Locale.ROOT).replace("`", ""))) {
            String[] parts = column.strip().split("[\\s:]+", 2);
            Optional<TypeInfo> type = parts.length < 2 ? Optional.empty() : type(parts[1]);
            if (type.isEmpty() || types.put(parts[0], type.get()) != null) {
                throw new IllegalArgumentException("Cannot read '" + column.strip() + "' in the schema. Name each"
                        + " column once, with its Hive type: id int, tags array<string>.");
            }
        }
        return struct(types);
    }

    /** Reads one type as SQL spells it in lower case, with any spacing; empty if the text is anything else. */
    public static Optional<TypeInfo> type(String text) {
        String plain = text.replaceAll("\\s*([<>(),:])\\s*", "$1")
                .replaceAll("\\binteger\\b(?!:)", "int")
                .replaceAll("\\bnumeric\\b(?!:)", "decimal");
        try {
            List<TypeInfo> types = TypeInfoUtils.getTypeInfosFromTypeString(plain);
            return types.size() == 1 ? Optional.of(types.get(0)) : Optional.empty();
        } catch (RuntimeException e) {
            return Optional.empty();
        }
    }

    private static List<String> splitAtOuterCommas(String text) {
        List<String> parts = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            depth += c == '<' || c == '(' ? 1 : c == '>' || c == ')' ? -1 : 0;
            if (c == ',' && depth == 0) {
                parts.add(text.substring(start, i));
                start = i + 1;
            }
        }
        parts.add(text.substring(start));
        return parts;
    }

    /** The column for a header or a key: {@code " First Name"} gives {@code first_name}. Empty if it has no letter. */
    static String columnName(String header) {
        return Normalizer.normalize(header, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{Nd}_]+", " ")
                .strip()
                .replace(' ', '_');
    }

    /** A file's columns in its own order or, if the given schema names them all, in that of the schema. */
    static List<String> ordered(Source source, List<String> inFile, Map<String, TypeInfo> given) {
        for (String name : given.keySet()) {
            if (!inFile.contains(name)) {
                throw source.error(
                        "The schema names " + name + ", but the file's columns are " + String.join(", ", inFile) + ".");
            }
        }
        return given.size() == inFile.size() ? List.copyOf(given.keySet()) : inFile;
    }

    /** Built without Hive's factory, whose cache would keep every schema for good. */
    static StructTypeInfo struct(Map<String, TypeInfo> fields) {
        StructTypeInfo struct = new StructTypeInfo();
        struct.setAllStructFieldNames(new ArrayList<>(fields.keySet()));
        struct.setAllStructFieldTypeInfos(new ArrayList<>(fields.values()));
        return struct;
    }

    static Map<String, TypeInfo> byName(StructTypeInfo struct) {
        Map<String, TypeInfo> fields = new LinkedHashMap<>();
        for (int i = 0; i < struct.getAllStructFieldNames().size(); i++) {
            fields.put(
                    struct.getAllStructFieldNames().get(i),
                    struct.getAllStructFieldTypeInfos().get(i));
        }
        return fields;
    }

    /** The bracketed list for {@code CREATE TABLE}. */
    static String columnList(StructTypeInfo columns) {
        return "(" + fields(columns, " ") + ")";
    }

    private static String fields(StructTypeInfo struct, String separator) {
        return byName(struct).entrySet().stream()
                .map(field -> SqlText.identifier(field.getKey()) + separator + sql(field.getValue()))
                .collect(joining(", "));
    }

    /** Unlike Hive's own name for a type, this quotes fields, which may be named as keywords are. */
    private static String sql(TypeInfo type) {
        return switch (type) {
            case ListTypeInfo list -> "array<" + sql(list.getListElementTypeInfo()) + ">";
            case MapTypeInfo map -> "map<" + sql(map.getMapKeyTypeInfo()) + "," + sql(map.getMapValueTypeInfo()) + ">";
            case StructTypeInfo struct -> "struct<" + fields(struct, ":") + ">";
            case UnionTypeInfo union ->
                union.getAllUnionObjectTypeInfos().stream().map(Schemas::sql).collect(joining(",", "uniontype<", ">"));
            default -> type.getTypeName();
        };
    }
}
