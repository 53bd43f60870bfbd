package dev.udfkit.engine;

/**
 * A column of a result.
 *
 * @param name as Hive names it, with the table's alias in front where Hive puts one
 * @param type a Hive type string, such as {@code array<decimal(10,2)>}
 */
public record Column(String name, String type) {}
