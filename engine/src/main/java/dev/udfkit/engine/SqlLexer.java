package dev.udfkit.engine;

import java.util.ArrayList;
import java.util.List;

/** Tells code from quoted text and comments, by the rules of Hive's lexer. */
final class SqlLexer {
    private SqlLexer() {}

    static String blankComments(String sql) {
        char[] code = sql.toCharArray();
        for (int at = 0; at < code.length; ) {
            int end = tokenEnd(sql, at);
            if (sql.startsWith("--", at) || (sql.startsWith("/*", at) && !sql.startsWith("/*+", at))) {
                for (int i = at; i < end; i++) {
                    code[i] = code[i] == '\n' ? '\n' : ' ';
                }
            }
            at = end;
        }
        return new String(code);
    }

    /** The offset of each semicolon that ends a statement, then the length of the text. */
    static List<Integer> statementEnds(String sql) {
        List<Integer> ends = new ArrayList<>();
        for (int at = 0; at < sql.length(); at = tokenEnd(sql, at)) {
            if (sql.charAt(at) == ';') {
                ends.add(at);
            }
        }
        ends.add(sql.length());
        return ends;
    }

    private static int tokenEnd(String sql, int start) {
        char first = sql.charAt(start);
        if (sql.startsWith("--", start)) {
            int end = sql.indexOf('\n', start);
            return end < 0 ? sql.length() : end;
        }
        if (sql.startsWith("/*", start)) {
            int end = sql.indexOf("*/", start + 2);
            return end < 0 ? sql.length() : end + 2;
        }
        if (first != '\'' && first != '"' && first != '`') {
            return start + 1;
        }
        int at = start + 1;
        while (at < sql.length() && sql.charAt(at) != first) {
            at += first != '`' && sql.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at + 1, sql.length());
    }
}
