package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.Result;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.jdbc.Catalog.Field;
import dev.udfkit.engine.jdbc.Catalog.KeyPart;
import dev.udfkit.engine.jdbc.Catalog.Reference;
import dev.udfkit.engine.jdbc.Catalog.Table;
import java.sql.DatabaseMetaData;
import java.sql.Types;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A catalog as results with the columns that {@link DatabaseMetaData} lays down, which HiveServer2's calls share.
 * In a pattern, {@code %} (or {@code *}) is any text, {@code _} is any character, and a backslash escapes. A null or
 * empty pattern or name matches everything, and case is ignored.
 */
public final class Metadata {
    private final Catalog catalog;

    public Metadata(Session session) {
        catalog = new Catalog(session);
    }

    /** Empty: Hive's databases are schemas. */
    public Result catalogs() {
        return new Listing("TABLE_CAT");
    }

    public Result tableTypes() {
        return new Listing("TABLE_TYPE").add("TABLE").add("VIEW");
    }

    public Result schemas(@Nullable String pattern) {
        Listing listing = new Listing("TABLE_SCHEM TABLE_CATALOG");
        catalog.schemas().stream().filter(like(pattern)).forEach(listing::add);
        return listing;
    }

    /** Types may also go by Hive's names, such as {@code EXTERNAL_TABLE}; null or none means all. */
    public Result tables(
            @Nullable String schemaPattern, @Nullable String tablePattern, @Nullable Collection<String> types) {
        Listing listing = new Listing("TABLE_CAT TABLE_SCHEM TABLE_NAME TABLE_TYPE REMARKS TYPE_CAT TYPE_SCHEM"
                + " TYPE_NAME SELF_REFERENCING_COL_NAME REF_GENERATION");
        find(like(schemaPattern), like(tablePattern)).stream()
                .filter(table ->
                        types == null || types.isEmpty() || types.stream().anyMatch(type -> is(table, type)))
                .sorted(Comparator.comparing(Table::type))
                .forEach(
                        table -> listing.add(null, table.schema(), table.name(), table.type(), catalog.comment(table)));
        return listing;
    }

    public Result columns(
            @Nullable String schemaPattern, @Nullable String tablePattern, @Nullable String columnPattern) {
        Listing listing = new Listing("TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE:int TYPE_NAME"
                + " COLUMN_SIZE:int BUFFER_LENGTH:int DECIMAL_DIGITS:int NUM_PREC_RADIX:int NULLABLE:int REMARKS"
                + " COLUMN_DEF SQL_DATA_TYPE:int SQL_DATETIME_SUB:int CHAR_OCTET_LENGTH:int ORDINAL_POSITION:int"
                + " IS_NULLABLE SCOPE_CATALOG SCOPE_SCHEMA SCOPE_TABLE SOURCE_DATA_TYPE:smallint IS_AUTOINCREMENT"
                + " IS_GENERATEDCOLUMN");
        Predicate<String> wanted = like(columnPattern);
        for (Table table : find(like(schemaPattern), like(tablePattern))) {
            int position = 0;
            for (Field field : catalog.columns(table)) {
                position++;
                JdbcType type = JdbcType.of(field.type());
                if (wanted.test(field.name())) {
                    // spotless:off
                    listing.add(null, table.schema(), table.name(), field.name(), type.code(),
                            field.type().toUpperCase(Locale.ROOT), type.precision(), null, type.scale(), radix(type),
                            DatabaseMetaData.columnNullable, field.comment(), null, null, null, null, position, "YES",
                            null, null, null, null, "NO", "NO");
                    // spotless:on
                }
            }
        }
        return listing;
    }

    public Result functions(@Nullable String pattern) {
        Listing listing =
                new Listing("FUNCTION_CAT FUNCTION_SCHEM FUNCTION_NAME REMARKS FUNCTION_TYPE:int SPECIFIC_NAME");
        catalog.functions().stream()
                .filter(like(pattern))
                .forEach(name -> listing.add(null, null, name, "", DatabaseMetaData.functionResultUnknown, name));
        return listing;
    }

    public Result typeInfo() {
        Listing listing = new Listing("TYPE_NAME DATA_TYPE:int PRECISION:int LITERAL_PREFIX LITERAL_SUFFIX"
                + " CREATE_PARAMS NULLABLE:smallint CASE_SENSITIVE:boolean SEARCHABLE:smallint"
                + " UNSIGNED_ATTRIBUTE:boolean FIXED_PREC_SCALE:boolean AUTO_INCREMENT:boolean LOCAL_TYPE_NAME"
                + " MINIMUM_SCALE:smallint MAXIMUM_SCALE:smallint SQL_DATA_TYPE:int SQL_DATETIME_SUB:int"
                + " NUM_PREC_RADIX:int");
        for (JdbcType type : JdbcType.ALL.stream()
                .sorted(Comparator.comparingInt(JdbcType::code))
                .toList()) {
            String quote = type.isText() ? "'" : null;
            String parameters = type.code() == Types.DECIMAL
                    ? "precision,scale"
                    : type.name().endsWith("CHAR") ? "length" : null;
            // spotless:off
            listing.add(type.name(), type.code(), type.precision(), quote, quote, parameters,
                    (short) DatabaseMetaData.typeNullable, type.isText(), (short) DatabaseMetaData.typeSearchable,
                    false, false, false, null, (short) 0, (short) type.scale(), null, null, radix(type));
            // spotless:on
        }
        return listing;
    }

    /** Takes names, not patterns. */
    public Result primaryKeys(@Nullable String schema, @Nullable String name) {
        Listing listing = new Listing("TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME KEY_SEQ:int PK_NAME");
        for (Table table : find(named(schema), named(name))) {
            for (KeyPart part : catalog.primaryKey(table)) {
                listing.add(null, table.schema(), table.name(), part.column(), part.position(), part.constraint());
            }
        }
        return listing;
    }

    /** The foreign keys from children to parents. Takes names, not patterns. */
    public Result crossReference(
            @Nullable String parentSchema,
            @Nullable String parentTable,
            @Nullable String childSchema,
            @Nullable String childTable) {
        Listing listing = new Listing("PKTABLE_CAT PKTABLE_SCHEM PKTABLE_NAME PKCOLUMN_NAME FKTABLE_CAT FKTABLE_SCHEM"
                + " FKTABLE_NAME FKCOLUMN_NAME KEY_SEQ:int UPDATE_RULE:int DELETE_RULE:int FK_NAME PK_NAME"
                + " DEFERRABILITY:int");
        for (Table child : find(named(childSchema), named(childTable))) {
            for (Reference key : catalog.foreignKeys(child)) {
                Table parent = key.parent();
                if (named(parentSchema).test(parent.schema())
                        && named(parentTable).test(parent.name())) {
                    // spotless:off
                    listing.add(null, parent.schema(), parent.name(), key.parentColumn(), null, child.schema(),
                            child.name(), key.part().column(), key.part().position(),
                            DatabaseMetaData.importedKeyNoAction, DatabaseMetaData.importedKeyNoAction,
                            key.part().constraint(), null, DatabaseMetaData.importedKeyNotDeferrable);
                    // spotless:on
                }
            }
        }
        return listing;
    }

    private List<Table> find(Predicate<String> schemas, Predicate<String> names) {
        return catalog.schemas().stream()
                .filter(schemas)
                .flatMap(schema -> catalog.tables(schema).stream())
                .filter(table -> names.test(table.name()))
                .toList();
    }

    private static boolean is(Table table, String type) {
        return type.toUpperCase(Locale.ROOT).matches("((MANAGED|EXTERNAL|VIRTUAL)_)?" + table.type());
    }

    private static @Nullable Integer radix(JdbcType type) {
        return type.isNumeric() ? 10 : null;
    }

    private static Predicate<String> named(@Nullable String name) {
        return name == null || name.isEmpty() ? any -> true : name::equalsIgnoreCase;
    }

    private static Predicate<String> like(@Nullable String pattern) {
        if (pattern == null || pattern.isEmpty()) {
            return any -> true;
        }
        // Each stretch between wildcards takes its first match for good, so that no pattern backtracks for long.
        StringBuilder regex = new StringBuilder("(?>");
        for (int i = 0; i < pattern.length(); i++) {
            if (pattern.startsWith(".*", i)) {
                continue; // PyHive's users, and Hive itself, write a wildcard this way too.
            }
            char c = pattern.charAt(i);
            regex.append(
                    switch (c) {
                        case '%', '*' -> ")(?>.*?";
                        case '_' -> ".";
                        default ->
                            Pattern.quote(String.valueOf(c == '\\' && ++i < pattern.length() ? pattern.charAt(i) : c));
                    });
        }
        return Pattern.compile(regex + "\\z)", Pattern.CASE_INSENSITIVE).asMatchPredicate();
    }
}
