package dev.udfkit.verifier.docs;

import java.util.List;

/** A page being written in some format. All that it is given is plain text. */
interface Document {
    List<String> CONTENTS_COLUMNS = List.of("Function", "Kind", "Summary");

    /** The title and a table whose first column links to the headings of the same names. */
    void contents(String title, List<List<String>> rows);

    void heading(String name);

    void prose(String text);

    void code(String sql);

    void table(List<String> columns, List<List<String>> rows);

    String finish(String title);
}
