package dev.udfkit.compatibility.host;

import java.util.ArrayList;
import java.util.List;

/** The result of a statement. */
public final class Table {
    public final List<String> names = new ArrayList<>();
    public final List<String> types = new ArrayList<>();

    /** Each row as the Hive CLI prints it. */
    public final List<String> lines = new ArrayList<>();

    public void addColumn(String name, String type) {
        names.add(name);
        types.add(type);
    }
}
