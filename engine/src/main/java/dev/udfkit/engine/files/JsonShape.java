package dev.udfkit.engine.files;

import static dev.udfkit.engine.files.JsonTable.line;
import static dev.udfkit.engine.files.Source.quote;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** What stands at one place in all the records of a JSON file. Each method starts on a value's first token. */
abstract class JsonShape {
    private static final int MAX_KEYS = 2_000;

    /** @param column the table's column that it is in, or empty for a whole record */
    private record Place(String column, Conventions file) {
        RuntimeException error(JsonParser parser, String trouble, String type) {
            return file.source.error(
                    line(parser),
                    "Column " + column + " " + trouble + file.source.settle("schema=" + column + " " + type));
        }
    }

    static JsonShape row(Conventions file) {
        return new Fields(new Place("", file), file.source.schema(), true);
    }

    /** Takes note of a value that is not null. */
    abstract void survey(JsonParser parser) throws IOException;

    abstract void showConvention();

    abstract TypeInfo settle();

    abstract @Nullable Object value(JsonParser parser) throws IOException;

    /** A place whose shape comes from the schema or else from its first value. */
    private static final class Slot {
        private final Place place;
        private @Nullable JsonShape shape;

        Slot(Place place, @Nullable TypeInfo given) {
            this.place = place;
            if (given instanceof ListTypeInfo list) {
                shape = new Elements(place, list.getListElementTypeInfo());
            } else if (given instanceof MapTypeInfo map) {
                shape = new Entries(place, map);
            } else if (given instanceof StructTypeInfo struct) {
                shape = new Fields(place, Schemas.byName(struct), false);
            } else if (given instanceof PrimitiveTypeInfo primitive) {
                shape = new Simple(place, primitive);
            } else if (given != null) {
                throw place.file.source.error("JSON cannot hold the " + given + " of column " + place.column + ".");
            }
        }

        void survey(JsonParser parser) throws IOException {
            JsonToken token = parser.currentToken();
            if (token == JsonToken.VALUE_NULL) {
                return;
            }
            if (shape == null) {
                shape = token == JsonToken.START_OBJECT
                        ? new Fields(place, Map.of(), true)
                        : token == JsonToken.START_ARRAY ? new Elements(place, null) : new Simple(place, null);
            }
            boolean suits = shape instanceof Simple simple
                    ? simple.takesJson || token.isScalarValue()
                    : token == (shape instanceof Elements ? JsonToken.START_ARRAY : JsonToken.START_OBJECT);
            if (!suits) {
                throw place.error(
                        parser,
                        "mixes objects, arrays and simple values, or differs from its schema. A string would hold the JSON.",
                        "string");
            }
            shape.survey(parser);
        }

        void showConvention() {
            if (shape != null) {
                shape.showConvention();
            }
        }

        TypeInfo settle() {
            return shape == null ? TypeInfoFactory.stringTypeInfo : shape.settle();
        }

        @Nullable
        Object value(JsonParser parser) throws IOException {
            return shape == null || parser.hasToken(JsonToken.VALUE_NULL) ? null : shape.value(parser);
        }
    }

    private static final class Simple extends JsonShape {
        private final TextColumn column;
        private final boolean takesJson;

        Simple(Place place, @Nullable PrimitiveTypeInfo given) {
            column = new TextColumn(place.column, place.file, given);
            takesJson = TypeInfoFactory.stringTypeInfo.equals(given);
        }

        @Override
        void survey(JsonParser parser) throws IOException {
            if (parser.hasToken(JsonToken.VALUE_STRING)) {
                column.addJsonString(parser.getText(), line(parser));
            } else {
                column.add(text(parser), line(parser));
            }
        }

        @Override
        void showConvention() {
            column.showConvention();
        }

        @Override
        TypeInfo settle() {
            return column.settle();
        }

        @Override
        @Nullable
        Object value(JsonParser parser) throws IOException {
            return column.value(text(parser), line(parser));
        }

        /** In JSON, 1e5 is surely a number; in CSV it may be a code, and needs the sign to count as one. */
        private String text(JsonParser parser) throws IOException {
            if (!parser.currentToken().isScalarValue()) {
                return JsonTable.asText(parser);
            }
            String text = parser.getText();
            int e = Math.max(text.indexOf('e'), text.indexOf('E'));
            boolean bare =
                    !takesJson && parser.currentToken().isNumeric() && e > 0 && Character.isDigit(text.charAt(e + 1));
            return bare ? text.substring(0, e + 1) + "+" + text.substring(e + 1) : text;
        }
    }

    private static final class Elements extends JsonShape {
        private final Slot element;

        Elements(Place place, @Nullable TypeInfo given) {
            element = new Slot(place, given);
        }

        @Override
        void survey(JsonParser parser) throws IOException {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                element.survey(parser);
            }
        }

        @Override
        void showConvention() {
            element.showConvention();
        }

        @Override
        TypeInfo settle() {
            return TypeInfoFactory.getListTypeInfo(element.settle());
        }

        @Override
        Object value(JsonParser parser) throws IOException {
            List<@Nullable Object> values = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                values.add(element.value(parser));
            }
            return values;
        }
    }

    private static final class Entries extends JsonShape {
        private final TextColumn keys;
        private final Slot values;

        Entries(Place place, MapTypeInfo given) {
            if (!(given.getMapKeyTypeInfo() instanceof PrimitiveTypeInfo keyType)) {
                throw place.file.source.error("The keys of column " + place.column + " must be of a simple type.");
            }
            keys = new TextColumn(place.column, place.file, keyType);
            values = new Slot(place, given.getMapValueTypeInfo());
        }

        @Override
        void survey(JsonParser parser) throws IOException {
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                keys.add(key, line(parser));
                parser.nextToken();
                values.survey(parser);
            }
        }

        @Override
        void showConvention() {
            values.showConvention();
        }

        @Override
        TypeInfo settle() {
            return TypeInfoFactory.getMapTypeInfo(keys.settle(), values.settle());
        }

        @Override
        Object value(JsonParser parser) throws IOException {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                map.put(keys.value(key, line(parser)), values.value(parser));
            }
            return map;
        }
    }

    /** An object as a struct, or as a whole row. */
    private static final class Fields extends JsonShape {
        private final Place place;
        private final Map<String, TypeInfo> given;
        private final boolean open;
        private final Map<String, String> nameByKey = new HashMap<>();
        private final Map<String, Slot> slots = new LinkedHashMap<>();
        private final Map<String, Integer> positions = new HashMap<>();

        /** Only an open one takes keys beyond those given. */
        Fields(Place place, Map<String, TypeInfo> given, boolean open) {
            this.place = place;
            this.given = given;
            this.open = open;
        }

        @Override
        void survey(JsonParser parser) throws IOException {
            Map<String, String> keyByName = new HashMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                String name = nameByKey.computeIfAbsent(key, Schemas::columnName);
                String twin = keyByName.put(name, key);
                if (twin != null || name.isEmpty() || nameByKey.size() > MAX_KEYS) {
                    String trouble = twin != null
                            ? "has the keys " + quote(twin) + " and " + quote(key) + ", which give one name in SQL."
                            : name.isEmpty()
                                    ? "has the key " + quote(key) + ", which gives no name in SQL."
                                    : "has over " + MAX_KEYS + " different keys.";
                    throw place.column.isEmpty()
                            ? place.file.source.error(line(parser), "The file " + trouble)
                            : place.error(parser, trouble, "map<string,string>");
                }
                parser.nextToken();
                if (open || given.containsKey(name)) {
                    slot(name).survey(parser);
                } else {
                    parser.skipChildren();
                }
            }
        }

        private Slot slot(String name) {
            return slots.computeIfAbsent(
                    name, n -> new Slot(place.column.isEmpty() ? new Place(n, place.file) : place, given.get(n)));
        }

        @Override
        void showConvention() {
            slots.values().forEach(Slot::showConvention);
        }

        @Override
        TypeInfo settle() {
            List<String> names = !open || slots.isEmpty()
                    ? List.copyOf(given.keySet())
                    : Schemas.ordered(place.file.source, List.copyOf(slots.keySet()), given);
            Map<String, TypeInfo> types = new LinkedHashMap<>();
            for (String name : names) {
                positions.put(name, types.size());
                types.put(name, slot(name).settle());
            }
            // Hive has no struct without fields.
            return types.isEmpty()
                    ? TypeInfoFactory.getMapTypeInfo(TypeInfoFactory.stringTypeInfo, TypeInfoFactory.stringTypeInfo)
                    : Schemas.struct(types);
        }

        @Override
        Object value(JsonParser parser) throws IOException {
            @Nullable Object[] values = new Object[positions.size()];
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                String name = nameByKey.getOrDefault(key, "");
                Integer position = positions.get(name);
                parser.nextToken();
                if (position == null) {
                    parser.skipChildren();
                } else {
                    values[position] = slot(name).value(parser);
                }
            }
            return values.length == 0 ? Map.of() : Arrays.asList(values);
        }
    }
}
